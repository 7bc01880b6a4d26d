// Neighbouring lanes read words `stride` apart.
__global__ void bank_conflicts(float* out, int stride,
                               int n) {
  __shared__ float table[1024];
  int t = threadIdx.x;
  int i = blockIdx.x * blockDim.x + t;
  for (int k = t; k < 1024; k += blockDim.x) table[k] = k;
  __syncthreads();
  float sum = 0;
  for (int k = 0; k < 8; ++k) {
    sum += table[(t * stride + k) & 1023];
  }
  if (i < n) out[i] = sum;
}
