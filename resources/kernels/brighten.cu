// One thread per pixel. Warps on the edges diverge.
__global__ void brighten(float* image, int width,
                         int height) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < width && y < height) {
    image[y * width + x] *= 1.5f;
  }
}
