"""One launch each of kernels of Rodinia and Parboil, in their suite's block shape. The kernels are not in the project."""

from dataclasses import dataclass, field

import suite_inputs as made_up


@dataclass
class Launch:
    program: str  # a folder under Rodinia's cuda, or Parboil's benchmarks
    source: str  # includes the kernel, after what its program declares first
    kernel: str
    grid: str
    block: str
    args: str  # with spaces between them
    symbols: list[str] = field(default_factory=list)
    dyn_smem: int = 0


def including(*files: str, first: str = "") -> str:
    return first + "\n" + "".join(f'#include "{file}"\n' for file in files)


def floats(count: int, buffers: int = 1) -> str:
    return " ".join([f"f32[{count}]:random(1,2)"] * buffers)


# Texture references are gone from CUDA, so a fetch reads the kernel's first argument.
NO_TEXTURES = """
#include <float.h>
#define cudaReadModeElementType 0
template <class Element, int, int = 0> struct texture {};
#define tex1Dfetch(unused, index) features[index]
"""
BFS_DECLARATIONS = "#define MAX_THREADS_PER_BLOCK 512\nstruct Node { int starting, no_of_edges; };"


def rodinia() -> list[Launch]:
    backprop = including("backprop_cuda_kernel.cu")
    bfs = including("kernel.cu", "kernel2.cu", first=BFS_DECLARATIONS)
    tree = including("common.h", "kernel/kernel_gpu_cuda.cu", "kernel/kernel_gpu_cuda_2.cu", first="#include <stdint.h>")
    cfd = including("euler3d.cu")
    kmeans = including("kmeans_cuda_kernel.cu", first=NO_TEXTURES)
    lava = including("main.h", "kernel/kernel_gpu_cuda.cu")
    lud = including("cuda/lud_kernel.cu")
    srad = including("srad_v2/srad_kernel.cu")
    weights, nodes, cells = 17 * 65537, 262144, 46080
    tree_args = f"1 {made_up.two_level_tree(256)} 257"
    keys = "i32[4000]:random(0,65535)"
    graph = f"{made_up.graph_nodes(nodes, 10)} i32[{nodes * 10}]:random(0,{nodes - 1})"
    frontier, visited = made_up.sparse_flags(nodes, 0.2), made_up.sparse_flags(nodes, 0.4)
    mesh = f"{made_up.near_indices(cells, 4, 500)} {floats(12 * cells)}"
    boxes = f"{{f64:0.5}} {{i32:0;i32:0;i32:0;i32:0;i64:125;i64:0;i64:0;i64:0;i64:0}} {made_up.boxes_in_a_ring(125, 2, 100)}"
    image = " ".join(["f32[1082368]+16384:random(1,2)"] * 6)  # srad reads a little outside it
    return [
        Launch("backprop", backprop, "bpnn_layerforward_CUDA", "1x4096", "16x16", f"{floats(65537)} f32[17] {floats(weights)} f32[65536] 65536 16"),
        Launch("backprop", backprop, "bpnn_adjust_weights_cuda", "1x4096", "16x16", f"{floats(17)} 16 {floats(65537)} 65536 {floats(weights, 2)}"),
        Launch("bfs", bfs, "Kernel", "512", "512", f"{graph} {frontier} u8[{nodes}] {visited} i32[{nodes}] {nodes}"),
        Launch("bfs", bfs, "Kernel2", "1954", "512", f"u8[1000000] {made_up.sparse_flags(1000000, 0.2)} u8[1000000] u8[1] 1000000"),
        Launch("b+tree", tree, "findK", "4000", "256", f"{tree_args} i32[65537] i64[4000] i64[4000] {keys} i32[4000]"),
        Launch("b+tree", tree, "findRangeK", "4000", "256", f"{tree_args} {'i64[4000] ' * 4}{keys} {keys} i32[4000] i32[4000]"),
        Launch("cfd", cfd, "cuda_compute_flux", "240", "192", f"{cells} {mesh} {floats(5 * cells, 2)}"),
        Launch("cfd", cfd, "cuda_compute_step_factor", "1008", "192", f"193536 {floats(5 * 193536)} {floats(193536, 2)}"),
        Launch("cfd", cfd, "cuda_time_step", "1008", "192", f"0 193536 {floats(5 * 193536, 2)} {floats(193536)} {floats(5 * 193536)}"),
        Launch("gaussian", including("gaussian.cu"), "Fan2", "128x128", "4x4", f"{floats(262144, 2)} {floats(512)} 512 512 0"),
        Launch("hotspot", including("hotspot.cu"), "calculate_temp", "43x43", "16x16", f"2 {floats(262144, 3)} 512 512 2 2 {'0.5 ' * 6}"),
        Launch("hotspot3D", including("3D.cu"), "hotspotOpt1", "8x128", "64x4", f"{floats(2097152, 3)} 0.5 512 512 8 {'0.1 ' * 7}"),
        Launch("kmeans", kmeans, "invert_mapping", "256", "256", f"{floats(34 * 65536, 2)} 65536 34"),
        Launch("kmeans", kmeans, "kmeansPoint", "16x16", "256", f"{floats(34 * 65536)} 34 65536 5 i32[65536] f32[170] f32[1] i32[1]"),
        Launch("lavaMD", lava, "kernel_gpu_cuda", "125", "128", f"{boxes} f64[50000]:random f64[12500]:random f64[50000]"),
        Launch("lud", lud, "lud_perimeter", "127", "32", f"{floats(4194304)} 2048 0"),
        Launch("lud", lud, "lud_internal", "63x63", "16x16", f"{floats(1048576)} 1024 0"),
        Launch("nn", including("nn_cuda.cu"), "euclid", "2560", "256", f"{floats(1310720)} f32[655360] 655360 30.0 90.0"),
        Launch("nw", including("needle_kernel.cu"), "needle_cuda_shared_1", "128", "16", "i32[4198401]:random i32[4198401] 2049 10 128 128"),
        Launch("pathfinder", including("pathfinder.cu"), "dynproc_kernel", "463", "256", "20 i32[2000000]:random i32[100000]:random i32[100000] 100000 21 0 20"),
        Launch("srad", srad, "srad_cuda_1", "64x64", "16x16", f"{image} 1024 1024 0.5"),
        Launch("srad", srad, "srad_cuda_2", "64x64", "16x16", f"{image} 1024 1024 0.5 0.5"),
        Launch("streamcluster", including("streamcluster_cuda.cu"), "kernel_compute_cost", "128", "512",
               f"65536 128 7 i64[262144] 10 11 {floats(128 * 65536)} f32[{11 * 65537}] i32[65536] u8[65536]"),
    ]


def parboil() -> list[Launch]:
    spmv = including("spmv_jds.h", "jds_kernels.cu", first=NO_TEXTURES)
    sad = including("largerBlocks.cu")
    sads = f"u16[{41 * 1096 * 396}]:random 22 18"
    lattice = "f32[47370240]+30720:ones"  # whose low bits flag no cell as an obstacle
    rows, per_row = 46080, 24
    matrix = f"{floats(rows * per_row)} {made_up.near_indices(rows, per_row, 500)} i32[{rows}]:iota"
    diagonals = [f"jds_ptr_int={made_up.listed('i32', range(0, rows * per_row, rows))}", f"sh_zcnt_int=i32[5000]:{per_row}"]
    bins = ["NbrListLen=i32[1]:27", f"NbrList={made_up.cube_of_offsets(1)}"]
    return [
        Launch("cutcp", including("cutoff6overlap.cu"), "cuda_cutoff_potential_lattice6overlap", "16x16", "8x2x8",
               "18 18 f32[31104]+10976:random(1,64) 0.5 144.0 0.007 f32[131072] 0", bins),
        Launch("histo", including("histo_intermediates.cu"), "histo_intermediates_kernel", "65", "498", "u32[1035840]:random(0,1048575) 1040 996 498 u32[1035840]"),
        Launch("lbm", including("lbm.cu"), "performStreamCollide_kernel", "120x15", "120", f"{lattice} {lattice}"),
        Launch("mri-q", including("computeQ.cu", first="#include <stdio.h>\n#include \"file.h\""), "ComputeQ_GPU", "128", "256", f"256 0 {floats(32768, 5)}"),
        Launch("sad", sad, "larger_sad_calc_8", "22x18", "32x4", sads),
        Launch("sad", sad, "larger_sad_calc_16", "22x18", "32", sads),
        Launch("sgemm", including("sgemm_kernel.cu", first="#include <iostream>"), "mysgemmNT", "8x32", "16x8", f"{floats(131072)} 1024 {floats(65536)} 512 f32[524288] 1024 128 1.0 0.0"),
        Launch("spmv", spmv, "spmv_jds", "240", "192", f"f32[{rows}] {matrix} {floats(rows)} i32[{rows}] {rows}", diagonals),
        Launch("stencil", including("kernels.cu"), "block2D_hybrid_coarsen_x", "8x128", "32x4", f"0.5 0.5 {floats(2097152, 2)} 512 512 8", dyn_smem=1024),
    ]
