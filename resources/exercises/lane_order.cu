// Even elements take one side, and odd ones the other.
// With `regrouped` set, a block's threads are dealt to
// its warps in another order: first the even ones.
__global__ void lane_order(int* data, int regrouped,
                           int n) {
  int t = threadIdx.x, half = blockDim.x / 2;
  int place = regrouped * (t % half * 2 + t / half) +
              (1 - regrouped) * t;
  int i = blockIdx.x * blockDim.x + place;
  if (i >= n) return;
  int x = data[i];
  if (i % 2 == 0) {
    x = x * 3 + 1;
  } else {
    x = x * 5 - 2;
  }
  data[i] = x;
}
