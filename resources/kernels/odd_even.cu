__global__ void odd_even(int* data, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  int x = data[i];
  if (i % 2 == 0) {
    x = x * 3 + 1;
  } else {
    x = x * 5 - 2;
  }
  data[i] = x;
}
