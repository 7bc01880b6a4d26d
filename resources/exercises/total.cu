// Adds all of `in` to *sum. Blocks have 256 threads.
__global__ void total(float* sum, float* in, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) atomicAdd(sum, in[i]);
}
