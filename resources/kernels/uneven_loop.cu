// A warp loops as long as its slowest lane.
__global__ void uneven_loop(int* data, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  int x = data[i];
  for (int j = 0; j < 5 - i % 3; ++j) {
    x = x * 2 + j;
  }
  data[i] = x;
}
