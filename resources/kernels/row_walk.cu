// Cache-sensitive: each thread walks its own row,
// which stays in L1 only while few warps run.
__global__ void row_walk(float* out, float* rows,
                         int length, int passes, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float* row = rows + i * length;
  float sum = 0;
#pragma unroll 1
  for (int pass = 0; pass < passes; ++pass) {
#pragma unroll 1
    for (int k = 0; k < length; ++k) sum += row[k];
  }
  out[i] = sum;
}
