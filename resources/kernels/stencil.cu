// Each inner cell becomes the mean of itself
// and its four neighbours.
__global__ void stencil(float* out, float* in,
                        int width, int height) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < 1 || x >= width - 1) return;
  if (y < 1 || y >= height - 1) return;
  int i = y * width + x;
  float sum = in[i] + in[i - 1] + in[i + 1];
  sum += in[i - width] + in[i + width];
  out[i] = sum * 0.2f;
}
