// Uses the C and C++ libraries, so that a download must hold their headers and link files.
#include <cmath>
#include <cstdio>
#include <iostream>
#include <numeric>
#include <vector>

__global__ void square(int* values, int count) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count) values[i] *= values[i];
}

int main() {
    std::vector<int> values(100);
    std::iota(values.begin(), values.end(), 1);
    const size_t bytes = values.size() * sizeof(int);

    int* on_device = nullptr;
    cudaMalloc(&on_device, bytes);
    cudaMemcpy(on_device, values.data(), bytes, cudaMemcpyHostToDevice);
    square<<<2, 64>>>(on_device, 100);
    cudaMemcpy(values.data(), on_device, bytes, cudaMemcpyDeviceToHost);
    cudaFree(on_device);

    std::cout << "The sum is " << std::accumulate(values.begin(), values.end(), 0) << std::endl;
    std::printf("The last root is %g\n", std::sqrt(double(values.back())));
}
