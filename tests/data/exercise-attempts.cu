// Attempts at the bundled exercises: for each an empty kernel and a typical mistake. One compile serves them all.
#define INDEX (blockIdx.x * blockDim.x + threadIdx.x)
#define KERNEL extern "C" __global__ void

KERNEL empty_buffer(int*) {}
KERNEL empty_data(float*, int) {}
KERNEL empty_unary(float*, float*, int) {}
KERNEL empty_binary(float*, float*, float*, int) {}
KERNEL empty_image(float*, float*, int, int) {}
KERNEL empty_product(float*, float*, float*, int, int, int) {}

KERNEL reverse_waits_too_early(int* data) {
  __shared__ int tile[128];
  __syncthreads();
  tile[threadIdx.x] = data[INDEX];
  data[INDEX] = tile[127 - threadIdx.x];
}

KERNEL columns_skips_a_row(float* out, float* in, int n) {
  int i = INDEX;
  if (i >= n) return;
  float sum = 0;
  for (int row = 1; row < 16; ++row) sum += in[row * n + i];
  out[i] = sum;
}

KERNEL add_unchecked(float* c, float* a, float* b, int n) { c[INDEX] = a[INDEX] + b[INDEX]; }

KERNEL add_endless(float* c, float* a, float* b, int n) {
  for (volatile unsigned k = 0; k != 1; k += 2) c[0] = k;
}

KERNEL steps_forgets_the_last(float* out, float* in, int n) {
  int i = INDEX;
  if (i < n - 1) out[i] = in[i + 1] - in[i];
}

KERNEL twice_steps_by_a_block(float* data, int count) {
  for (int i = INDEX; i < count; i += blockDim.x) data[i] *= 2;
}

KERNEL mirror_only_square(float* out, float* in, int width, int height) {
  int x = INDEX, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < width && y < height) out[y * height + x] = in[y * height + width - 1 - x];
}

KERNEL blend_skips_half(float* out, float* a, float* b, int n) {
  int i = INDEX;
  if (i < n / 2) out[i] = (a[i] + b[i]) / 2;
}

KERNEL smooth_without_halo(float* out, float* in, int n) {
  __shared__ float tile[128 + 8];
  int t = threadIdx.x, i = INDEX;
  if (i < n + 8) tile[t] = in[i];
  __syncthreads();
  float sum = 0;
  for (int k = 0; k <= 8; ++k) sum += tile[t + k];
  if (i < n) out[i] = sum;
}

KERNEL flip_scatters_the_loads(float* out, float* in, int width, int height) {
  int x = blockIdx.x * 32 + threadIdx.y, y = blockIdx.y * 32 + threadIdx.x;
  if (x < width && y < height) out[x * height + y] = in[y * width + x];
}

KERNEL flip_padded_by_two(float* out, float* in, int width, int height) {
  __shared__ float tile[32][34];
  int tx = threadIdx.x, ty = threadIdx.y, x = blockIdx.x * 32, y = blockIdx.y * 32;
  if (x + tx < width && y + ty < height) tile[ty][tx] = in[(y + ty) * width + x + tx];
  __syncthreads();
  if (x + ty < width && y + tx < height) out[(x + ty) * height + y + tx] = tile[tx][ty];
}

KERNEL product_of_whole_tiles(float* c, float* a, float* b, int width, int height, int inner) {
  __shared__ float as[16][16], bs[16][16];
  int tx = threadIdx.x, ty = threadIdx.y, x = INDEX, y = blockIdx.y * 16 + ty;
  float sum = 0;
  for (int k = 0; k < inner; k += 16) {
    as[ty][tx] = a[y * inner + k + tx];
    bs[ty][tx] = b[(k + ty) * width + x];
    __syncthreads();
    for (int j = 0; j < 16; ++j) sum += as[ty][j] * bs[j][tx];
    __syncthreads();
  }
  c[y * width + x] = sum;
}

KERNEL tally_never_cleared(int* bins, int* values, int n) {
  __shared__ int own[16];
  int i = INDEX;
  if (i < n) atomicAdd(&own[values[i]], 1);
  __syncthreads();
  if (threadIdx.x < 16) atomicAdd(&bins[threadIdx.x], own[threadIdx.x]);
}

KERNEL total_without_atomic(float* sum, float* in, int n) {
  __shared__ float part[256];
  int t = threadIdx.x, i = INDEX;
  part[t] = i < n ? in[i] : 0;
  for (int half = 128; half > 0; half /= 2) {
    __syncthreads();
    if (t < half) part[t] += part[t + half];
  }
  if (t == 0) *sum += part[0];
}

KERNEL peaks_stops_early(float* out, float* in, int n) {
  int i = INDEX;
  float peak = i < n ? in[i] : 0;
  for (int gap = 16; gap > 1; gap /= 2) peak = fmaxf(peak, __shfl_down_sync(~0u, peak, gap));
  if (i < n && i % 32 == 0) out[i / 32] = peak;
}

KERNEL prefix_waits_only_for_its_warp(int* out, int* in, int n) {
  __shared__ int sums[128];
  int t = threadIdx.x, i = INDEX;
  sums[t] = i < n ? in[i] : 0;
  for (int gap = 1; gap < 128; gap *= 2) {
    __syncthreads();
    int left = t >= gap ? sums[t - gap] : 0;
    __syncwarp();
    sums[t] += left;
  }
  if (i < n) out[i] = sums[t];
}

// For the challenge to remove the divergence of odd_even.
KERNEL odd_even_by_formula(int* data, int n) {
  int i = INDEX, odd = i % 2;
  if (i < n) data[i] = data[i] * (3 + 2 * odd) + 1 - 3 * odd;
}
