// Two loads, one multiply-add, one store.
__global__ void saxpy(float* y, float* x,
                      float a, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) {
    y[i] = a * x[i] + y[i];
  }
}
