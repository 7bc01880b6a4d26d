// Each block reverses its own elements.
__global__ void reverse(int* data) {
  __shared__ int tile[128];
  int t = threadIdx.x;
  int i = blockIdx.x * blockDim.x + t;
  tile[t] = data[i];
  data[i] = tile[blockDim.x - 1 - t];
}
