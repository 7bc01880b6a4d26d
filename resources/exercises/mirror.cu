// Flips an image left to right.
// It is stored row by row.
__global__ void mirror(float* out, float* in,
                       int width, int height) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  if (x < width) out[x] = in[width - 1 - x];
}
