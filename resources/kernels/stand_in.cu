// Holds a block's place for an imported kernel whose
// code we lack. Its duration means nothing.
__global__ void stand_in(float* out) {
  float x = threadIdx.x;
  for (int k = 0; k < 4; ++k) x = x * x + k;
  if (x < 0) *out = x;
}
