// out[k] is the largest of the kth 32 values.
// No value is below 0.
__global__ void peaks(float* out, float* in, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n || i % 32 != 0) return;
  float peak = 0;
  for (int k = i; k < i + 32 && k < n; ++k) {
    peak = fmaxf(peak, in[k]);
  }
  out[i / 32] = peak;
}
