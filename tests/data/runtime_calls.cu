// A correct program that uses each part of the runtime. It prints the line of any expectation that fails.
#include <cublas_v2.h>
#include <curand.h>

#define EXPECT(condition) if (!(condition)) printf("line %d\n", __LINE__)
#define OK(call) EXPECT((call) == 0)

struct Node { int value; Node* next; };
__constant__ int weights[2];
__device__ int total = 5;
__managed__ int shared_count = 10;

__global__ void weigh(Node* node) {
    for (; node != nullptr; node = node->next) total += node->value * weights[1];
    shared_count += 1;
}
__global__ void increment(int* values) { values[blockIdx.x * blockDim.x + threadIdx.x] += 1; }
__global__ void stage(int* out) {
    extern __shared__ int tile[];
    tile[15000] = 9;
    *out = tile[15000];
}
__global__ void gather(int* out, const int* in, int stride) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    out[i] = in[i * stride];
}

void variables_and_managed_memory() {
    Node* nodes;
    OK(cudaMallocManaged(&nodes, 2 * sizeof(Node)));
    nodes[0] = {1, nodes + 1};
    nodes[1] = {2, nullptr};
    int weight = 100, read = 0;
    OK(cudaMemcpyToSymbol(weights, &weight, sizeof weight, sizeof(int)));
    shared_count *= 2;
    weigh<<<1, 1>>>(nodes);
    OK(cudaMemcpyFromSymbol(&read, total, sizeof read));
    EXPECT(read == 305 && shared_count == 21);
    OK(cudaFree(nodes));
}

void pitched_copies() {
    char rows[2][3] = {{1, 2, 3}, {4, 5, 6}}, *device;
    size_t pitch;
    OK(cudaMallocPitch(&device, &pitch, 3, 2));
    OK(cudaMemcpy2D(device, pitch, rows, 3, 3, 2, cudaMemcpyHostToDevice));
    OK(cudaMemset2D(device + 1, pitch, 9, 1, 2));
    OK(cudaMemcpy2D(rows, 3, device, pitch, 3, 2, cudaMemcpyDefault));
    EXPECT(pitch > 3 && rows[0][1] == 9 && rows[1][1] == 9 && rows[1][2] == 6);
    OK(cudaFree(device));
}

void streams_ordered_by_an_event() {
    int *pinned, *device;
    cudaStream_t first, second;
    cudaEvent_t done;
    OK(cudaMallocHost(&pinned, 128));
    OK(cudaMalloc(&device, 128));
    OK(cudaStreamCreateWithFlags(&first, cudaStreamNonBlocking));
    OK(cudaStreamCreate(&second));
    OK(cudaEventCreateWithFlags(&done, cudaEventDisableTiming));
    OK(cudaMemsetAsync(device, 0, 128, first));
    increment<<<1, 32, 0, first>>>(device);
    OK(cudaEventRecord(done, first));
    OK(cudaStreamWaitEvent(second, done));
    increment<<<1, 32, 0, second>>>(device);
    increment<<<1, 32>>>(device);
    OK(cudaMemcpyAsync(pinned, device, 128, cudaMemcpyDeviceToHost, second));
    OK(cudaStreamSynchronize(second));
    EXPECT(pinned[31] == 3);
    OK(cudaStreamDestroy(first));
    EXPECT(cudaStreamSynchronize(first) == cudaErrorInvalidResourceHandle);
    EXPECT(cudaGetLastError() == cudaErrorInvalidResourceHandle && cudaGetLastError() == cudaSuccess);
    OK(cudaFreeHost(pinned));
    OK(cudaFree(device));
}

void properties_and_occupancy() {
    cudaDeviceProp card;
    int sms, blocks, grid, block, *out;
    OK(cudaGetDeviceProperties(&card, 0));
    OK(cudaDeviceGetAttribute(&sms, cudaDevAttrMultiProcessorCount, 0));
    EXPECT(card.major == 7 && card.minor == 5 && sms == 40);
    OK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, increment, 256, 0));
    OK(cudaOccupancyMaxPotentialBlockSize(&grid, &block, increment));
    EXPECT(blocks == 4 && grid == 40 && block == 1024);

    OK(cudaMallocManaged(&out, sizeof(int)));
    OK(cudaFuncSetAttribute(stage, cudaFuncAttributeMaxDynamicSharedMemorySize, 61000));
    stage<<<1, 1, 61000>>>(out);
    OK(cudaDeviceSynchronize());
    EXPECT(*out == 9);
    OK(cudaFree(out));
}

float time_of_gather(int* out, int* in, int stride) {
    cudaEvent_t start, end;
    float ms = 0;
    OK(cudaEventCreate(&start));
    OK(cudaEventCreate(&end));
    OK(cudaEventRecord(start));
    gather<<<256, 256>>>(out, in, stride);
    OK(cudaEventRecord(end));
    OK(cudaEventSynchronize(end));
    OK(cudaEventElapsedTime(&ms, start, end));
    return ms;
}

void events_read_model_time() {
    int *out, *in;
    OK(cudaMalloc(&out, 4 << 16));
    OK(cudaMalloc(&in, 64 << 16));
    OK(cudaMemset(in, 0, 64 << 16));
    const float dense = time_of_gather(out, in, 1);
    EXPECT(dense > 0.001f && time_of_gather(out, in, 16) > 2 * dense);
    OK(cudaFree(out));
    OK(cudaFree(in));
}

void libraries() {
    float* m;
    OK(cudaMallocManaged(&m, 1000 * sizeof(float)));
    for (int i = 0; i < 8; ++i) m[i] = i + 1;
    const float one = 1, zero = 0;
    float sum;
    EXPECT(sizeof(half) == 2 && sizeof(__nv_bfloat16) == 2);  // they come with cublas_v2.h
    cublasHandle_t handle;
    OK(cublasCreate(&handle));
    OK(cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_T, 2, 2, 2, &one, m, 2, m + 4, 2, &zero, m + 8, 2));
    EXPECT(m[8] == 26 && m[9] == 38 && m[10] == 30 && m[11] == 44);
    OK(cublasSgemv(handle, CUBLAS_OP_N, 2, 3, &one, m, 2, m, 1, &zero, m + 8, 1));
    EXPECT(m[8] == 22 && m[9] == 28);
    float every_other[2];
    OK(cublasGetVectorAsync(2, sizeof(float), m, 2, every_other, 1, nullptr));
    OK(cudaStreamSynchronize(nullptr));
    EXPECT(every_other[0] == 1 && every_other[1] == 3);

    curandGenerator_t generator;
    OK(curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_DEFAULT));
    OK(curandGenerateUniform(generator, m, 1000));
    OK(cublasSasum(handle, 1000, m, 1, &sum));
    EXPECT(sum > 460 && sum < 540);
    OK(curandDestroyGenerator(generator));
    OK(cublasDestroy(handle));
    OK(cudaFree(m));
}

int main() {
    variables_and_managed_memory();
    pitched_copies();
    streams_ordered_by_an_event();
    properties_and_occupancy();
    events_read_model_time();
    libraries();
    puts("done");
}
