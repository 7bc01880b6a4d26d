// Kernels of different habits, for holding estimates against full runs.
#define KERNEL extern "C" __global__ void
#define I (blockIdx.x * blockDim.x + threadIdx.x)

KERNEL add(float* c, const float* a, const float* b) { c[I] = a[I] + b[I]; }

KERNEL read_only(float* out, const float* a) {
  if (a[I] < 0) *out = 1;
}

KERNEL grid_stride(float* c, const float* a, int n) {
  for (int i = I; i < n; i += gridDim.x * blockDim.x) c[i] = 2 * a[i];
}

KERNEL strided(float* c, const float* a) { c[I] = a[8 * I]; }

KERNEL arithmetic(float* c, int rounds) {
  float x = I;
  for (int i = 0; i < rounds; ++i) x = x * 0.5f + 1;
  c[I] = x;
}

KERNEL table(float* c, const float* values, int size) {
  float sum = 0;
  for (unsigned i = 0; i < 8; ++i) sum += values[(I + i * 40503u * blockDim.x) % size];
  c[I] = sum;
}

KERNEL gather(float* c, const float* values, const int* index) { c[I] = values[index[I]]; }

KERNEL triangle(float* c, int most) {
  float x = I;
  for (int i = 0; i < (long long)most * blockIdx.x / gridDim.x; ++i) x = x * 0.5f + 1;
  c[I] = x;
}

KERNEL random_work(float* c, const int* rounds) {
  float x = I;
  for (int i = 0; i < rounds[blockIdx.x]; ++i) x = x * 0.5f + 1;
  c[I] = x;
}

KERNEL histogram(int* bins, const int* keys) { atomicAdd(&bins[keys[I]], 1); }

KERNEL reduce(float* total, const float* a) {
  __shared__ float part[256];
  part[threadIdx.x] = a[I];
  for (int reach = 128; reach > 0; reach /= 2) {
    __syncthreads();
    if (threadIdx.x < reach) part[threadIdx.x] += part[threadIdx.x + reach];
  }
  if (threadIdx.x == 0) atomicAdd(total, part[0]);
}

#define X (blockIdx.x * blockDim.x + threadIdx.x)
#define Y (blockIdx.y * blockDim.y + threadIdx.y)

KERNEL transpose(float* out, const float* in, int n) { out[X * n + Y] = in[Y * n + X]; }

KERNEL stencil(float* out, const float* in, int n) {
  const int x = X, y = Y, at = y * n + x;
  if (x > 0 && y > 0 && x < n - 1 && y < n - 1) out[at] = in[at - 1] + in[at + 1] + in[at - n] + in[at + n];
}

KERNEL naive_product(float* c, const float* a, const float* b, int n, int terms) {
  float sum = 0;
  for (int k = 0; k < terms; ++k) sum += a[Y * terms + k] * b[k * n + X];
  c[Y * n + X] = sum;
}

KERNEL tiled_product(float* c, const float* a, const float* b, int n, int terms) {
  __shared__ float left[16][16], right[16][16];
  float sum = 0;
  for (int first = 0; first < terms; first += 16) {
    left[threadIdx.y][threadIdx.x] = a[Y * terms + first + threadIdx.x];
    right[threadIdx.y][threadIdx.x] = b[(first + threadIdx.y) * n + X];
    __syncthreads();
    for (int k = 0; k < 16; ++k) sum += left[threadIdx.y][k] * right[k][threadIdx.x];
    __syncthreads();
  }
  c[Y * n + X] = sum;
}
