// out[i] sums in[i] to in[i + 8].
// `in` has n + 8 elements. Blocks have 128 threads.
__global__ void smooth(float* out, float* in, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float sum = 0;
  for (int k = 0; k <= 8; ++k) sum += in[i + k];
  out[i] = sum;
}
