// c = a + b, for n elements.
__global__ void add(float* c, float* a, float* b,
                    int n) {
  int i = 0;  // Which element is this thread's?
  if (i < n) c[i] = a[i] + b[i];
}
