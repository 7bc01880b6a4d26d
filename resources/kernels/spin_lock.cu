// Each thread takes its block's lock in turn.
// Before Volta, this never ends.
__global__ void spin_lock(int* locks, int* counts) {
  int* lock = &locks[blockIdx.x];
  while (atomicCAS(lock, 0, 1) != 0) {
  }
  counts[blockIdx.x] += 1;
  __threadfence();
  atomicExch(lock, 0);
}
