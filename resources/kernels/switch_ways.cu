// The lanes of a warp go `ways` different ways.
__global__ void switch_ways(float* data, int ways,
                            int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float x = data[i];
  switch (threadIdx.x % ways) {
    case 0: x = (x * x + 1) * x; break;
    case 1: x = (x * x + 2) * x; break;
    case 2: x = (x * x + 3) * x; break;
    case 3: x = (x * x + 4) * x; break;
    case 4: x = (x * x + 5) * x; break;
    case 5: x = (x * x + 6) * x; break;
    case 6: x = (x * x + 7) * x; break;
    case 7: x = (x * x + 8) * x; break;
    case 8: x = (x * x + 9) * x; break;
    case 9: x = (x * x + 10) * x; break;
    case 10: x = (x * x + 11) * x; break;
    case 11: x = (x * x + 12) * x; break;
    case 12: x = (x * x + 13) * x; break;
    case 13: x = (x * x + 14) * x; break;
    case 14: x = (x * x + 15) * x; break;
    case 15: x = (x * x + 16) * x; break;
    case 16: x = (x * x + 17) * x; break;
    case 17: x = (x * x + 18) * x; break;
    case 18: x = (x * x + 19) * x; break;
    case 19: x = (x * x + 20) * x; break;
    case 20: x = (x * x + 21) * x; break;
    case 21: x = (x * x + 22) * x; break;
    case 22: x = (x * x + 23) * x; break;
    case 23: x = (x * x + 24) * x; break;
    case 24: x = (x * x + 25) * x; break;
    case 25: x = (x * x + 26) * x; break;
    case 26: x = (x * x + 27) * x; break;
    case 27: x = (x * x + 28) * x; break;
    case 28: x = (x * x + 29) * x; break;
    case 29: x = (x * x + 30) * x; break;
    case 30: x = (x * x + 31) * x; break;
    default: x = (x * x + 32) * x; break;
  }
  data[i] = x;
}
