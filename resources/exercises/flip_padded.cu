__global__ void flip(float* out, float* in,
                     int width, int height) {
  __shared__ float tile[32][33];
  int tx = threadIdx.x, ty = threadIdx.y;
  int x = blockIdx.x * 32, y = blockIdx.y * 32;
  if (x + tx < width && y + ty < height) {
    tile[ty][tx] = in[(y + ty) * width + x + tx];
  }
  __syncthreads();
  if (x + ty < width && y + tx < height) {
    out[(x + ty) * height + y + tx] = tile[tx][ty];
  }
}
