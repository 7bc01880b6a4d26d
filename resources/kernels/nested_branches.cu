// The blackboard example: lane 3 leaves first.
__global__ void nested_branches(int* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  int x = i + 1;         // A
  if (i % 4 < 3) {
    x = x * 2;           // B
    if (i % 4 == 0) {
      x = x + 3;         // C
    } else {
      x = x - 4;         // D
    }
    x = x * 5;           // E
  } else {
    x = x + 6;           // F
  }
  if (i < n) out[i] = x; // G
}
