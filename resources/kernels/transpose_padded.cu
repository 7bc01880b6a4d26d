// As transpose_tiled, but a spare word in each
// row puts a column on different banks.
__global__ void transpose_padded(float* out, float* in,
                                int width, int height) {
  extern __shared__ float tile[];
  int tx = threadIdx.x, bx = blockDim.x;
  int ty = threadIdx.y, by = blockDim.y;
  int pitch = bx + 1;
  int x = blockIdx.x * bx + tx;
  int y = blockIdx.y * by + ty;
  if (x < width && y < height) {
    tile[ty * pitch + tx] = in[y * width + x];
  }
  __syncthreads();
  // The threads now go down the tile's columns.
  int t = ty * bx + tx;
  int row = t % by, col = t / by;
  x = blockIdx.x * bx + col;
  y = blockIdx.y * by + row;
  if (x < width && y < height) {
    out[x * height + y] = tile[row * pitch + col];
  }
}
