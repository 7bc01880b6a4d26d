__global__ void twice(float* data, int count) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  int threads = gridDim.x * blockDim.x;
  for (; i < count; i += threads) data[i] *= 2;
}
