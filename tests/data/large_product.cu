// A tiled product of two 1024x1024 matrices, with every cell checked on the host. docs/performance.md times it.
#include <cstdio>
#include <vector>

constexpr int N = 1024;
constexpr int TILE = 16;

__global__ void product(const float* a, const float* b, float* c) {
  __shared__ float tile_a[TILE][TILE];
  __shared__ float tile_b[TILE][TILE];
  int x = threadIdx.x, y = threadIdx.y;
  int column = blockIdx.x * TILE + x;
  int row = blockIdx.y * TILE + y;
  float sum = 0;
  for (int start = 0; start < N; start += TILE) {
    tile_a[y][x] = a[row * N + start + x];
    tile_b[y][x] = b[(start + y) * N + column];
    __syncthreads();
    for (int k = 0; k < TILE; ++k) sum += tile_a[y][k] * tile_b[k][x];
    __syncthreads();
  }
  c[row * N + column] = sum;
}

int main() {
  // Small whole numbers keep every sum exact.
  std::vector<float> a(N * N), b(N * N), c(N * N), expected(N * N);
  for (int i = 0; i < N * N; ++i) {
    a[i] = i % 7;
    b[i] = i % 5;
  }
  const size_t bytes = N * N * sizeof(float);
  float *device_a, *device_b, *device_c;
  cudaMalloc(&device_a, bytes);
  cudaMalloc(&device_b, bytes);
  cudaMalloc(&device_c, bytes);
  cudaMemcpy(device_a, a.data(), bytes, cudaMemcpyHostToDevice);
  cudaMemcpy(device_b, b.data(), bytes, cudaMemcpyHostToDevice);
  product<<<dim3(N / TILE, N / TILE), dim3(TILE, TILE)>>>(device_a, device_b, device_c);
  cudaMemcpy(c.data(), device_c, bytes, cudaMemcpyDeviceToHost);
  cudaFree(device_a);
  cudaFree(device_b);
  cudaFree(device_c);

  for (int row = 0; row < N; ++row)
    for (int k = 0; k < N; ++k)
      for (int column = 0; column < N; ++column) expected[row * N + column] += a[row * N + k] * b[k * N + column];
  puts(c == expected ? "right" : "wrong");
  return c == expected ? 0 : 1;
}
