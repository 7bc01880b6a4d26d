// Counts how often each value from 0 to 15 occurs.
__global__ void tally(int* bins, int* values, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) bins[values[i]] += 1;
}
