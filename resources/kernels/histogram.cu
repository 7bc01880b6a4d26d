// Each block counts in shared memory, then adds
// its counts to the total. Values lie in [0, 1).
__global__ void histogram(int* counts, float* values,
                          int bins, int n) {
  __shared__ int own[256];
  int t = threadIdx.x;
  int i = blockIdx.x * blockDim.x + t;
  for (int b = t; b < bins; b += blockDim.x) own[b] = 0;
  __syncthreads();
  if (i < n) {
    int bin = min(int(values[i] * bins), bins - 1);
    atomicAdd(&own[bin], 1);
  }
  __syncthreads();
  for (int b = t; b < bins; b += blockDim.x) {
    atomicAdd(&counts[b], own[b]);
  }
}
