// Neighbouring lanes read `stride` floats apart.
__global__ void strided_read(float* out, float* in,
                             int stride, int offset,
                             int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) {
    out[i] = in[i * stride + offset];
  }
}
