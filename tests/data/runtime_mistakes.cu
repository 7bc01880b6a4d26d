// One mistake of each kind. It prints the line of any expectation that fails.
#define EXPECT(condition) if (!(condition)) printf("line %d\n", __LINE__)

__constant__ int table[2];
__global__ void set(int* out, int value) { *out = value; }  // finds race
__global__ void twice(int* out) { *out *= 2; }  // finds uninitialized

int main() {
    int host[8] = {}, *device, *freed, *pinned, *forgotten;
    cudaMalloc(&device, 16);
    cudaMalloc(&freed, 16);
    cudaMallocHost(&pinned, 16);
    cudaMalloc(&forgotten, 16);  // finds leak
    cudaFree(freed);
    EXPECT(cudaFree(freed) == cudaErrorInvalidValue);  // finds bad-free
    EXPECT(cudaFree(device + 1) == cudaErrorInvalidValue);  // finds bad-free
    EXPECT(cudaFree(pinned) == cudaErrorInvalidValue);  // finds bad-free
    EXPECT(cudaMemset(freed, 0, 4) == cudaErrorInvalidValue);  // finds use-after-free
    EXPECT(cudaMemcpy(device, host, 32, cudaMemcpyHostToDevice) == cudaErrorInvalidValue);  // finds bad-copy
    EXPECT(cudaMemcpy(host, device, 16, cudaMemcpyHostToDevice) == cudaErrorInvalidValue);  // finds bad-copy
    EXPECT(cudaMemcpy(nullptr, device, 16, cudaMemcpyDeviceToHost) == cudaErrorInvalidValue);  // finds bad-copy
    EXPECT(cudaMemcpyToSymbol(table, host, 12) == cudaErrorInvalidValue);  // finds bad-copy
    EXPECT(cudaMemcpyToSymbol("table", host, 4) == cudaErrorInvalidSymbol);  // finds bad-copy
    EXPECT(cudaMalloc(&freed, -1) == cudaErrorMemoryAllocation);
    size_t pitch;
    EXPECT(cudaMallocPitch(&freed, &pitch, -4, 8) == cudaErrorMemoryAllocation);
    EXPECT(cudaMemcpy(host + 4, host + 2, -4, cudaMemcpyHostToHost) == cudaErrorInvalidValue);  // finds bad-copy
    EXPECT(cudaHostRegister(host, -4, 0) == cudaErrorInvalidValue);
    EXPECT(cudaLaunchKernel((void*)set, dim3(1), dim3(1), nullptr) == cudaErrorInvalidValue);

    set<<<0, 1>>>(device, 1);
    EXPECT(cudaGetLastError() == cudaErrorInvalidConfiguration && cudaGetLastError() == cudaSuccess);
    set<<<1, 1, 60000>>>(device, 1);
    EXPECT(cudaGetLastError() == cudaErrorInvalidValue);
    twice<<<1, 1>>>(device);
    cudaStream_t first, second;
    cudaStreamCreate(&first);
    cudaStreamCreate(&second);
    set<<<1, 1, 0, first>>>(device, 1);
    set<<<1, 1, 0, second>>>(device, 2);
    cudaFree(device);
    cudaFreeHost(pinned);
    cudaDeviceReset();

    set<<<1, 1>>>(host, 1);  // finds host-pointer
    EXPECT(cudaDeviceSynchronize() == cudaErrorIllegalAddress && cudaGetLastError() == cudaErrorIllegalAddress);
    EXPECT(cudaMalloc(&device, 16) == cudaErrorIllegalAddress && cudaGetLastError() == cudaErrorIllegalAddress);
    cudaDeviceReset();

    cudaMalloc(&device, 16);  // finds device-pointer
    puts("about to crash");
    return *device;
}
