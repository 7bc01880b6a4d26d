// Adds up ones, and gets it wrong.
#include <cstdio>
#include <vector>

__global__ void sum(int* total, const int* in) {
  __shared__ int part[256];
  int t = threadIdx.x;
  part[t] = in[blockIdx.x * 256 + t];
  __syncthreads();
  for (int s = 128; s > 0; s /= 2) {
    if (t < s) part[t] += part[t + s];
  }
  if (t == 0) atomicAdd(total, part[0]);
}

int main() {
  const int n = 16384;
  std::vector<int> ones(n, 1);
  int *in, *total, got;
  cudaMalloc(&in, n * sizeof(int));
  cudaMalloc(&total, sizeof(int));
  cudaMemcpy(in, ones.data(), n * sizeof(int),
             cudaMemcpyHostToDevice);
  cudaMemset(total, 0, sizeof(int));
  sum<<<n / 256, 256>>>(total, in);
  cudaMemcpy(&got, total, sizeof(int),
             cudaMemcpyDeviceToHost);
  printf("expected %d, got %d\n", n, got);
  return got != n;
}
