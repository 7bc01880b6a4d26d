// Transposes a matrix. Blocks are 32 by 32.
__global__ void flip(float* out, float* in,
                     int width, int height) {
  int x = blockIdx.x * 32 + threadIdx.x;
  int y = blockIdx.y * 32 + threadIdx.y;
  if (x < width && y < height) {
    out[x * height + y] = in[y * width + x];
  }
}
