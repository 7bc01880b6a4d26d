// Every 32 threads share a lock, and take it in
// turn. Before Volta, this never ends.
__global__ void spin_lock(int* locks, int* counts) {
  int group = (blockIdx.x * blockDim.x + threadIdx.x) / 32;
  while (atomicCAS(&locks[group], 0, 1) != 0) {
  }
  counts[group] += 1;
  __threadfence();
  atomicExch(&locks[group], 0);
}
