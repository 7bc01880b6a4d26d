<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AccessPicture</name>
    <message>
        <source>Bank conflict: the access takes %1 passes.</source>
        <translation>存储体冲突：此访问需要 %1 趟。</translation>
    </message>
    <message>
        <source>32 banks, no conflict.</source>
        <translation>32 个存储体，无冲突。</translation>
    </message>
    <message>
        <source>Lines: %1. Sectors: %2. Bytes used: %3.</source>
        <translation>缓存行：%1。扇区：%2。字节利用率：%3。</translation>
    </message>
    <message>
        <source>The sector at 0x%1
All 32 bytes are moved. The warp uses %2.</source>
        <translation>位于 0x%1 的扇区
32 字节全部被传输，线程束用到其中 %2。</translation>
    </message>
    <message>
        <source>Bank %1
Passes that it needs: %2</source>
        <translation>存储体 %1
所需轮次：%2</translation>
    </message>
    <message>
        <source>Lane %1: address 0x%2</source>
        <translation>通道 %1：地址 0x%2</translation>
    </message>
</context>
<context>
    <name>ActionTablePane</name>
    <message>
        <source>Actions</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>The vote on the core clock</source>
        <translation>对核心时钟的投票</translation>
    </message>
    <message>
        <source>The vote on the memory clock</source>
        <translation>对内存时钟的投票</translation>
    </message>
    <message>
        <source>What Equalizer does for each class of kernel and each goal</source>
        <translation>Equalizer 针对各类核函数和各个目标采取的动作</translation>
    </message>
    <message>
        <source>Energy mode</source>
        <translation>节能模式</translation>
    </message>
    <message>
        <source>Performance mode</source>
        <translation>性能模式</translation>
    </message>
    <message>
        <source>The change of blocks</source>
        <translation>块数的变化</translation>
    </message>
    <message>
        <source>Restore the table</source>
        <translation>恢复表格</translation>
    </message>
    <message>
        <source>Click for the reasoning, and to edit.</source>
        <translation>点击可查看理由并编辑。</translation>
    </message>
</context>
<context>
    <name>AdvicePane</name>
    <message>
        <source>Suggestions</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>%1 keeps %2</source>
        <translation>%1 可保持 %2</translation>
    </message>
    <message>
        <source>Most dynamic shared</source>
        <translation>动态共享内存上限</translation>
    </message>
    <message>
        <source>%1 blocks</source>
        <translation>%1 个块</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>nothing: no block size can launch</source>
        <translation>无：任何块大小都无法启动</translation>
    </message>
    <message>
        <source>%1 threads, for %2; a grid of %3 fills the GPU</source>
        <translation>%1 个线程，占用率 %2；网格为 %3 即可填满 GPU</translation>
    </message>
    <message>
        <source>CUDA would suggest</source>
        <translation>CUDA 的建议</translation>
    </message>
    <message>
        <source>Sizes that tie</source>
        <translation>并列的大小</translation>
    </message>
    <message>
        <source>Click to use it. Among sizes that tie, 128 to 256 is the usual choice.</source>
        <translation>点击即可采用。在并列的大小中，通常选 128 到 256。</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>使用 %1</translation>
    </message>
</context>
<context>
    <name>AdviceText</name>
    <message>
        <source>Uncoalesced access</source>
        <translation>未合并的访问</translation>
    </message>
    <message>
        <source>Bank conflict</source>
        <translation>存储体冲突</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>分化</translation>
    </message>
    <message>
        <source>A warp that is part empty</source>
        <translation>未填满的线程束</translation>
    </message>
    <message>
        <source>Too few warps</source>
        <translation>线程束太少</translation>
    </message>
    <message>
        <source>A wave that is part empty</source>
        <translation>未填满的波次</translation>
    </message>
    <message>
        <source>Register spills</source>
        <translation>寄存器溢出</translation>
    </message>
    <message>
        <source>A request takes %1 sectors, where %2 would hold its bytes.</source>
        <translation>一次请求占用 %1 个扇区，而 %2 个就能容纳其字节。</translation>
    </message>
    <message>
        <source>A request takes %1 passes through the banks, where %2 would do.</source>
        <translation>一次请求需要访问存储体 %1 轮，而 %2 轮即可。</translation>
    </message>
    <message>
        <source>This branch splits warps most often, and over the kernel %1 of the lanes work.</source>
        <translation>此分支最常使线程束分化，整个内核中有 %1 的通道在工作。</translation>
    </message>
    <message>
        <source>A block has %1 threads, and takes the lanes of %2.</source>
        <translation>一个块有 %1 个线程，却占用 %2 个通道。</translation>
    </message>
    <message>
        <source>At %1 occupancy the warps mostly wait, and no unit is full.</source>
        <translation>占用率为 %1 时线程束大多在等待，且没有单元满载。</translation>
    </message>
    <message>
        <source>The last wave has %1 blocks, and the GPU holds %2.</source>
        <translation>最后一个波次有 %1 个块，而 GPU 可容纳 %2 个。</translation>
    </message>
    <message>
        <source>Each thread keeps %1 in local memory.</source>
        <translation>每个线程在局部内存中保存 %1。</translation>
    </message>
    <message>
        <source>Let neighbouring threads touch neighbouring elements, or pass the data through a shared tile.</source>
        <translation>让相邻线程访问相邻元素，或让数据经过共享内存中的分块。</translation>
    </message>
    <message>
        <source>Pad each row of the array by one element, or let the lanes walk along a row.</source>
        <translation>给数组每行补一个元素，或让各通道沿行访问。</translation>
    </message>
    <message>
        <source>Arrange the work so that the threads of one warp go the same way.</source>
        <translation>安排工作，使同一线程束的线程走同一路径。</translation>
    </message>
    <message>
        <source>Make the block a multiple of 32 threads.</source>
        <translation>把块的线程数设为 32 的倍数。</translation>
    </message>
    <message>
        <source>Ease what limits occupancy, or give each thread more independent work.</source>
        <translation>放宽限制占用率的因素，或给每个线程更多互不依赖的工作。</translation>
    </message>
    <message>
        <source>Launch more blocks, or a number that fills whole waves.</source>
        <translation>启动更多的块，或使块数恰好填满整数个波次。</translation>
    </message>
    <message>
        <source>Allow it more registers, or keep fewer values at once.</source>
        <translation>允许使用更多寄存器，或减少同时保留的值。</translation>
    </message>
    <message>
        <source>instruction issue</source>
        <translation>指令发射</translation>
    </message>
    <message>
        <source>shared memory</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>the L1 cache</source>
        <translation>L1 缓存</translation>
    </message>
    <message>
        <source>the L2 cache</source>
        <translation>L2 缓存</translation>
    </message>
    <message>
        <source>DRAM</source>
        <translation>DRAM</translation>
    </message>
    <message>
        <source>The limit is %1, which is busy %2 of the time.</source>
        <translation>瓶颈是%1，它有 %2 的时间处于忙碌状态。</translation>
    </message>
    <message>
        <source>The limit is latency: the busiest part, %1, works only %2 of the time.</source>
        <translation>瓶颈是延迟：最忙的部分（%1）也只有 %2 的时间在工作。</translation>
    </message>
    <message>
        <source>%1 of %2 billion %3 operations a second</source>
        <translation>每秒 %1 G 次 %3 运算，峰值为 %2 G 次</translation>
    </message>
    <message>
        <source>%1, with no DRAM traffic</source>
        <translation>%1，没有 DRAM 流量</translation>
    </message>
    <message>
        <source>%1; %2 for each DRAM byte, and the ceilings meet at %3</source>
        <translation>%1；每 DRAM 字节 %2 次，两条上限相交于 %3</translation>
    </message>
</context>
<context>
    <name>ArithmeticTable</name>
    <message>
        <source>The arithmetic</source>
        <translation>计算过程</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>AttemptText</name>
    <message>
        <source>parameter %1</source>
        <translation>参数 %1</translation>
    </message>
    <message>
        <source>%1[%2] is %3, not %4</source>
        <translation>%1[%2] 是 %3，而不是 %4</translation>
    </message>
    <message>
        <source>It runs far too long, or never ends.</source>
        <translation>运行时间过长，或永不结束。</translation>
    </message>
    <message>
        <source>Wrong cells in %1: %2 of %3.</source>
        <translation>%1 中错误的单元：%2 个，共 %3 个。</translation>
    </message>
    <message>
        <source>The step&apos;s GPU, clocks, kernel, problem and locked controls must stay as they were.</source>
        <translation>本步骤的 GPU、时钟、内核、问题和已锁定的控件必须保持不变。</translation>
    </message>
    <message>
        <source>On the hidden input %1: %2</source>
        <translation>对隐藏输入 %1：%2</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>步骤 %1：%2</translation>
    </message>
    <message>
        <source>Its run doesn&apos;t give the number that it asks for.</source>
        <translation>它的运行得不出所问的数值。</translation>
    </message>
    <message>
        <source>It needs a reference kernel that writes to a buffer.</source>
        <translation>它需要一个会写入缓冲区的参考内核。</translation>
    </message>
    <message>
        <source>A hidden input can&apos;t be read. %1</source>
        <translation>无法读取某个隐藏输入。%1</translation>
    </message>
    <message>
        <source>Its own solution fails. %1</source>
        <translation>它自己的解答未能通过。%1</translation>
    </message>
    <message>
        <source>The starter code already passes.</source>
        <translation>初始代码已经能通过。</translation>
    </message>
    <message>
        <source>The reference is in the starter&apos;s file.</source>
        <translation>参考内核位于初始代码的文件中。</translation>
    </message>
</context>
<context>
    <name>Checking</name>
    <message>
        <source>That moment was not found in the timed run.</source>
        <translation>在计时运行中没有找到该时刻。</translation>
    </message>
</context>
<context>
    <name>ChipPane</name>
    <message>
        <source>less than one wave</source>
        <translation>不足一个波次</translation>
    </message>
    <message>
        <source>wave %1, of %2 in all</source>
        <translation>第 %1 波，共 %2 波</translation>
    </message>
    <message>
        <source>Blocks waiting: %1</source>
        <translation>等待中的块：%1</translation>
    </message>
    <message>
        <source>No blocks are waiting</source>
        <translation>没有等待中的块</translation>
    </message>
    <message>
        <source>%1 (made-up grid)</source>
        <translation>%1（网格为虚构）</translation>
    </message>
    <message>
        <source>SM %1</source>
        <translation>SM %1</translation>
    </message>
    <message>
        <source>SM %1
Resident blocks: %2. Click to enlarge it.</source>
        <translation>SM %1
驻留块数：%2。点击可放大。</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>%1 µs of model time</source>
        <translation>模型时间 %1 µs</translation>
    </message>
    <message>
        <source>Pinned (left)</source>
        <translation>已固定（左）</translation>
    </message>
    <message>
        <source>Now (right)</source>
        <translation>当前（右）</translation>
    </message>
    <message>
        <source>%1 µs, %2 µJ</source>
        <translation>%1 µs，%2 µJ</translation>
    </message>
    <message>
        <source>%1× as fast</source>
        <translation>速度为 %1 倍</translation>
    </message>
    <message>
        <source>A run is pinned. Change anything to compare.</source>
        <translation>已固定一次运行。做任意改动即可比较。</translation>
    </message>
    <message>
        <source>%1, not to its end</source>
        <translation>%1，未运行到结束</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
</context>
<context>
    <name>Compile</name>
    <message>
        <source>%1: skipped the header %2, which was not found</source>
        <translation>%1：未找到头文件 %2，已跳过</translation>
    </message>
    <message>
        <source>nvcc compiles nothing of a file with an error, so clang compiled its kernels</source>
        <translation>nvcc 不会编译含有错误的文件，因此其内核由 clang 编译</translation>
    </message>
    <message>
        <source>ptxas refuses this code, so registers are estimated: %1</source>
        <translation>ptxas 拒绝了这段代码，因此寄存器数为估计值：%1</translation>
    </message>
    <message>
        <source>%1: an error outside the code that runs: %2</source>
        <translation>%1：运行的代码之外有一处错误：%2</translation>
    </message>
    <message>
        <source>%1: an error stops the kernel %2: %3</source>
        <translation>%1：一处错误使内核 %2 无法运行：%3</translation>
    </message>
    <message>
        <source>%1 crashed, or was ended by the system. It may have run out of memory. %2</source>
        <translation>%1 崩溃或被系统终止，可能是内存不足。%2</translation>
    </message>
    <message>
        <source>%1 failed, and gave no reason</source>
        <translation>%1 失败，且未给出原因</translation>
    </message>
    <message>
        <source>Unlike nvcc, clang takes no spaces inside &lt;&lt;&lt; and &gt;&gt;&gt;: remove them.</source>
        <translation>与 nvcc 不同，clang 不允许 &lt;&lt;&lt; 和 &gt;&gt;&gt; 内部有空格：请删掉空格。</translation>
    </message>
</context>
<context>
    <name>Cover</name>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>What will happen?</source>
        <translation>会发生什么？</translation>
    </message>
    <message>
        <source>Make your prediction, and the run will play</source>
        <translation>先做出预测，随后播放运行过程</translation>
    </message>
    <message>
        <source>SMs</source>
        <translation>SM 数</translation>
    </message>
    <message>
        <source>Warp slots per SM</source>
        <translation>每个 SM 的线程束槽位</translation>
    </message>
    <message>
        <source>Block slots per SM</source>
        <translation>每个 SM 的线程块槽位</translation>
    </message>
    <message>
        <source>Registers per SM</source>
        <translation>每个 SM 的寄存器</translation>
    </message>
    <message>
        <source>Shared memory per SM</source>
        <translation>每个 SM 的共享内存</translation>
    </message>
    <message>
        <source>The kernel&apos;s code</source>
        <translation>内核的代码</translation>
    </message>
    <message>
        <source>The results are hidden</source>
        <translation>结果已隐藏</translation>
    </message>
</context>
<context>
    <name>DataPane</name>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>The result to show</source>
        <translation>要显示的结果</translation>
    </message>
    <message>
        <source>from element </source>
        <translation>起始元素 </translation>
    </message>
    <message>
        <source>A number, or a buffer: f32[n], i32[64]:iota, :ones, :random(0,9), :3,1,2. Lengths may use n, width, height, threads and blocks.</source>
        <translation>填写数字或缓冲区：f32[n]、i32[64]:iota、:ones、:random(0,9)、:3,1,2。长度中可使用 n、width、height、threads 和 blocks。</translation>
    </message>
    <message>
        <source>After the run</source>
        <translation>运行之后</translation>
    </message>
    <message>
        <source>argument %1: %2</source>
        <translation>参数 %1：%2</translation>
    </message>
    <message>
        <source>as declared, %1</source>
        <translation>按声明，%1</translation>
    </message>
    <message>
        <source>printf output</source>
        <translation>printf 输出</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>These are the real arguments</source>
        <translation>这些是真实的参数</translation>
    </message>
    <message>
        <source>Elements: %1.</source>
        <translation>元素数：%1。</translation>
    </message>
    <message>
        <source>A fault stopped the kernel before its end.</source>
        <translation>一个故障使内核提前停止。</translation>
    </message>
</context>
<context>
    <name>DataPictures</name>
    <message>
        <source>a column is a bank</source>
        <translation>一列是一个存储体</translation>
    </message>
    <message>
        <source>%1×%2 of %3 cells</source>
        <translation>%3 个单元中的 %1×%2 个</translation>
    </message>
    <message>
        <source>the first %1 cells</source>
        <translation>前 %1 个单元</translation>
    </message>
    <message>
        <source>all %1 cells</source>
        <translation>全部 %1 个单元</translation>
    </message>
    <message>
        <source>A buffer has no shape of its own. Its rows are guessed from the launch and the addresses.</source>
        <translation>缓冲区本身没有形状。它的行是根据启动和地址猜测的。</translation>
    </message>
</context>
<context>
    <name>DivergenceView</name>
    <message>
        <source>Lanes</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Which lanes run each line</source>
        <translation>每一行由哪些通道执行</translation>
    </message>
    <message>
        <source>Warps that split</source>
        <translation>分化的线程束</translation>
    </message>
    <message>
        <source>Every warp of the grid</source>
        <translation>网格中的所有线程束</translation>
    </message>
    <message>
        <source>Conditional branches: %1 as written, %2 once optimized. Switch Compile to see.</source>
        <translation>条件分支：按原样为 %1 个，优化后为 %2 个。切换“编译”即可查看。</translation>
    </message>
    <message>
        <source>This is optimized code. Conditional branches: %2 here, %1 as written.</source>
        <translation>这是优化后的代码。条件分支：此处 %2 个，按原样为 %1 个。</translation>
    </message>
    <message>
        <source>Waiting to rejoin at %2: %1 lanes.</source>
        <translation>%1 个通道在%2等待汇合。</translation>
    </message>
    <message>
        <source>Waiting for their turn at %2: %1 lanes.</source>
        <translation>%1 个通道在%2等待轮到自己。</translation>
    </message>
    <message>
        <source>No branch splits a warp in this run</source>
        <translation>此次运行中没有分支使线程束分化</translation>
    </message>
    <message>
        <source>Every warp&apos;s lanes take each branch the same way.</source>
        <translation>每个线程束的通道在所有分支处都走向一致。</translation>
    </message>
    <message>
        <source>The warp runs its paths in turn: %1 of %2 lanes are working</source>
        <translation>线程束轮流执行各条路径：%2 个通道中有 %1 个在工作</translation>
    </message>
    <message>
        <source>All %1 lanes run together</source>
        <translation>全部 %1 个通道一起运行</translation>
    </message>
    <message>
        <source>The lanes disagree at %1, so the warp splits</source>
        <translation>各通道在%1走向不同，线程束因此分化</translation>
    </message>
    <message>
        <source>A warp issues one instruction at a time, for all its lanes that are on that path.</source>
        <translation>线程束每次发射一条指令，供该路径上的所有通道执行。</translation>
    </message>
    <message>
        <source>instruction %1 of %2</source>
        <translation>第 %1 条指令，共 %2 条</translation>
    </message>
    <message>
        <source>Control flow</source>
        <translation>控制流</translation>
    </message>
    <message>
        <source>The kernel&apos;s branches, with the lanes that stand in each part</source>
        <translation>内核的分支，以及位于各部分的通道</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>源码行</translation>
    </message>
    <message>
        <source>more ›</source>
        <translation>更多 ›</translation>
    </message>
    <message>
        <source>Block %1, warp %2</source>
        <translation>块 %1，线程束 %2</translation>
    </message>
    <message>
        <source>Efficiency counts all 32 lanes, and only %1 hold a thread here.</source>
        <translation>效率按全部 32 个通道计算，而这里只有 %1 个通道有线程。</translation>
    </message>
    <message>
        <source>PTX</source>
        <translation>PTX</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
</context>
<context>
    <name>Draft</name>
    <message>
        <source>The editor doesn&apos;t hold all of this file, so it is never written over. Save under another name.</source>
        <translation>编辑器未包含此文件的全部内容，因此绝不会覆盖它。请另存为其他名称。</translation>
    </message>
</context>
<context>
    <name>EditorPane</name>
    <message>
        <source>Source code</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>PTX</source>
        <translation>PTX</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Arguments and results</source>
        <translation>参数与结果</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>编译器</translation>
    </message>
    <message>
        <source>Instantiate: sum&lt;256&gt;</source>
        <translation>实例化：sum&lt;256&gt;</translation>
    </message>
    <message>
        <source>Template kernels to compile, separated by semicolons.</source>
        <translation>要编译的模板核函数，用分号分隔。</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Compiled. Not saved yet.</source>
        <translation>已编译，尚未保存。</translation>
    </message>
    <message>
        <source>Edit the code, and it is compiled and run as you type.</source>
        <translation>编辑代码，输入时即会编译并运行。</translation>
    </message>
    <message>
        <source>Not compiled yet. Any edit compiles it.</source>
        <translation>尚未编译。任何编辑都会触发编译。</translation>
    </message>
    <message>
        <source>It doesn&apos;t compile. The view still shows the last code that did.</source>
        <translation>无法编译。视图仍显示上一次编译成功的代码。</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>正在编译…</translation>
    </message>
</context>
<context>
    <name>EpochPlots</name>
    <message>
        <source>A plot by epoch</source>
        <translation>按时段绘制的图</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>memory delay</source>
        <translation>访存延误</translation>
    </message>
    <message>
        <source>Warps</source>
        <translation>线程束</translation>
    </message>
    <message>
        <source>active</source>
        <translation>活跃</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>ALU</source>
        <translation>ALU</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>访存</translation>
    </message>
    <message>
        <source>Core clock, %</source>
        <translation>核心频率（%）</translation>
    </message>
    <message>
        <source>Memory clock, %</source>
        <translation>内存频率（%）</translation>
    </message>
    <message>
        <source>Block target per SM</source>
        <translation>每个 SM 的目标块数</translation>
    </message>
    <message>
        <source>Instructions per ns</source>
        <translation>每纳秒指令数</translation>
    </message>
    <message>
        <source>Model energy so far, mJ</source>
        <translation>累计模型能耗（mJ）</translation>
    </message>
</context>
<context>
    <name>EqualizerView</name>
    <message>
        <source>The policy&apos;s loop</source>
        <translation>策略的控制循环</translation>
    </message>
    <message>
        <source>Count, decide, adjust blocks, vote, and the new operating point</source>
        <translation>计数、决策、调整线程块、投票，以及新的工作点</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>By epoch</source>
        <translation>按时段</translation>
    </message>
    <message>
        <source>Epochs of %1 cycles. Dashed: no policy.</source>
        <translation>每时段 %1 个周期。虚线：无策略。</translation>
    </message>
    <message>
        <source>Whole run: %1× as fast.</source>
        <translation>全程：速度为 %1 倍。</translation>
    </message>
    <message>
        <source>Best fixed block count: %1, at %2×.</source>
        <translation>最佳固定块数：%1，为 %2 倍。</translation>
    </message>
    <message>
        <source>Running the same launch with no policy, to compare…</source>
        <translation>正在无策略地运行同一启动，以作对比…</translation>
    </message>
    <message>
        <source>So far %1× as fast as with no policy, on %2 of its energy.</source>
        <translation>到目前为止，速度是无策略时的 %1 倍，能耗为其 %2。</translation>
    </message>
    <message>
        <source>No policy is running</source>
        <translation>未启用任何策略</translation>
    </message>
    <message>
        <source>Simulating the first epoch…</source>
        <translation>正在模拟第一个时段…</translation>
    </message>
    <message>
        <source>The run ends before the first epoch does</source>
        <translation>第一个时段尚未结束，运行就已完成</translation>
    </message>
    <message>
        <source>An epoch is %1 cycles, so the policy never acts. A larger problem would last longer.</source>
        <translation>一个时段为 %1 个周期，因此策略从未起作用。更大的问题会运行更久。</translation>
    </message>
    <message>
        <source>%1 holds its course</source>
        <translation>%1 保持不变</translation>
    </message>
    <message>
        <source>%1 waits to be sure</source>
        <translation>%1 继续观察</translation>
    </message>
    <message>
        <source>%1 raises the core clock</source>
        <translation>%1 提高核心频率</translation>
    </message>
    <message>
        <source>%1 lowers the core clock</source>
        <translation>%1 降低核心频率</translation>
    </message>
    <message>
        <source>%1 raises the memory clock</source>
        <translation>%1 提高内存频率</translation>
    </message>
    <message>
        <source>%1 lowers the memory clock</source>
        <translation>%1 降低内存频率</translation>
    </message>
    <message>
        <source>%1 pauses a block</source>
        <translation>%1 暂停一个线程块</translation>
    </message>
    <message>
        <source>%1 adds a block</source>
        <translation>%1 增加一个线程块</translation>
    </message>
    <message>
        <source>An SM holds only one block here, so no rule can pause or add one.</source>
        <translation>此处每个 SM 只能容纳一个线程块，因此任何规则都无法暂停或增加线程块。</translation>
    </message>
    <message>
        <source>Modelled after a research proposal; times and energy are the model&apos;s.</source>
        <translation>仿照一项研究方案；时间和能耗均为模型值。</translation>
    </message>
    <message>
        <source>DYNCTA</source>
        <translation>DYNCTA</translation>
    </message>
    <message>
        <source>Equalizer</source>
        <translation>Equalizer</translation>
    </message>
    <message>
        <source>epoch %1 of %2</source>
        <translation>第 %1 时段，共 %2 个</translation>
    </message>
    <message>
        <source>Choose one to see it tune this launch.</source>
        <translation>选择一种策略，看它如何调节这次启动。</translation>
    </message>
    <message>
        <source>Epoch %1: %2 counts what each SM&apos;s warps do</source>
        <translation>时段 %1：%2 统计每个 SM 的线程束在做什么</translation>
    </message>
</context>
<context>
    <name>EstimateText</name>
    <message>
        <source>Each launch was estimated alone, on its first data, and the times were added.</source>
        <translation>每个启动都用其初始数据单独估计，再把时间相加。</translation>
    </message>
    <message>
        <source>A policy&apos;s decisions depend on the length of the run.</source>
        <translation>策略的决定取决于运行的长度。</translation>
    </message>
    <message>
        <source>Blocks queue on the same addresses, and the model ran too few of them at once.</source>
        <translation>各块在相同地址上排队，而模型同时运行的块太少。</translation>
    </message>
    <message>
        <source>Blocks read what others write, and most of those others never ran.</source>
        <translation>块会读取其他块写入的数据，而那些块大多没有运行。</translation>
    </message>
    <message>
        <source>The blocks are too long for a model of the usual size.</source>
        <translation>这些块对通常规模的模型来说太长。</translation>
    </message>
    <message>
        <source>Blocks differ widely in their work.</source>
        <translation>各块的工作量相差很大。</translation>
    </message>
    <message>
        <source>Estimated from a scale model, which timed %1 of %2 blocks on %3 SMs.</source>
        <translation>由缩比模型估计：在 %3 个 SM 上对 %2 个块中的 %1 个计时。</translation>
    </message>
    <message>
        <source>The manual gives its error against full runs, in docs/estimates.md.</source>
        <translation>手册的 docs/estimates.md 给出了相对于完整运行的误差。</translation>
    </message>
    <message>
        <source>Don&apos;t trust it far.</source>
        <translation>请勿过于信赖。</translation>
    </message>
    <message>
        <source>The data that blocks share is about as large as the L2 cache.</source>
        <translation>线程块共享的数据与 L2 缓存的大小相近。</translation>
    </message>
</context>
<context>
    <name>Execute</name>
    <message>
        <source>Programs can&apos;t be run here: warpglass-runner is not installed beside Warpglass. It is built for Linux and macOS.</source>
        <translation>这里无法运行程序：Warpglass 旁未安装 warpglass-runner。它只为 Linux 和 macOS 构建。</translation>
    </message>
    <message>
        <source>%1 is not defined in any of the program&apos;s files</source>
        <translation>程序的任何文件中都没有定义 %1</translation>
    </message>
    <message>
        <source>A program&apos;s main() can&apos;t be run on Windows, only its kernels. Warpglass for Linux runs it.</source>
        <translation>在 Windows 上无法运行程序的 main()，只能运行其核函数。Linux 版 Warpglass 可以运行它。</translation>
    </message>
</context>
<context>
    <name>ExploreView</name>
    <message>
        <source>Time and occupancy</source>
        <translation>时间与占用率</translation>
    </message>
    <message>
        <source>What to vary</source>
        <translation>要改变的量</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>导出 CSV…</translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation>运行次数：%1</translation>
    </message>
    <message>
        <source>%1 of %2 runs done</source>
        <translation>已完成 %1 次，共 %2 次</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Export the sweep</source>
        <translation>导出扫描结果</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>已导出。</translation>
    </message>
    <message>
        <source>No times for this launch</source>
        <translation>此启动没有时间数据</translation>
    </message>
    <message>
        <source>Over #define %1</source>
        <translation>按 #define %1</translation>
    </message>
    <message>
        <source>The block follows the macro.</source>
        <translation>块随宏变化。</translation>
    </message>
    <message>
        <source>The launch stays as it is.</source>
        <translation>启动保持不变。</translation>
    </message>
    <message>
        <source>Check that each value does the same work.</source>
        <translation>请确认每个值完成的工作相同。</translation>
    </message>
    <message>
        <source>It does not compile with %1.</source>
        <translation>使用 %1 时无法编译。</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Compiling with each value…</source>
        <translation>正在用每个值编译…</translation>
    </message>
</context>
<context>
    <name>ExportActions</name>
    <message>
        <source>Export the view</source>
        <translation>导出视图</translation>
    </message>
    <message>
        <source>Export an animation</source>
        <translation>导出动画</translation>
    </message>
    <message>
        <source>Seconds to record, from the cursor and at the chosen speed:</source>
        <translation>录制秒数（从光标处开始，按所选速度）：</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>正在录制…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Scenarios and lessons (*.warpglass)</source>
        <translation>场景和课程 (*.warpglass)</translation>
    </message>
    <message>
        <source>Save the source</source>
        <translation>保存源码</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>Save your changes to %1?</source>
        <translation>是否保存对%1的更改？</translation>
    </message>
    <message>
        <source>this scenario</source>
        <translation>此场景</translation>
    </message>
    <message>
        <source>Warpglass ended with unsaved work, last changed %1.</source>
        <translation>Warpglass 上次结束时有未保存的工作，最后修改于 %1。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>The code doesn&apos;t compile for this GPU, so the view shows it as compiled for the last one. %1</source>
        <translation>代码无法为此 GPU 编译，因此视图显示的是为上一个 GPU 编译的结果。%1</translation>
    </message>
    <message>
        <source>The notebook&apos;s cell to open:</source>
        <translation>要打开的笔记本单元格：</translation>
    </message>
    <message>
        <source>Scenarios, kernels and logs (*.warpglass *.cu *.cuh *.ptx *.ipynb *.txt *.log *.csv);;All files (*)</source>
        <translation>场景、内核和日志 (*.warpglass *.cu *.cuh *.ptx *.ipynb *.txt *.log *.csv);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Another program has changed %1, which has unsaved edits here.</source>
        <translation>另一个程序修改了 %1，而此处有未保存的编辑。</translation>
    </message>
    <message>
        <source>Load its text</source>
        <translation>载入其文本</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>Saved without %1, which it doesn&apos;t use.</source>
        <translation>已保存，未包含没有用到的 %1。</translation>
    </message>
    <message>
        <source>%1 holds other text. Replace it?</source>
        <translation>%1 中已有其他内容。要替换吗？</translation>
    </message>
</context>
<context>
    <name>FindingText</name>
    <message>
        <source>Race</source>
        <translation>竞争</translation>
    </message>
    <message>
        <source>Note: writes of one same value</source>
        <translation>提示：写入相同的值</translation>
    </message>
    <message>
        <source>Note: warp-synchronous code</source>
        <translation>提示：依赖线程束同步的代码</translation>
    </message>
    <message>
        <source>Read of memory that was never written</source>
        <translation>读取了从未写入的内存</translation>
    </message>
    <message>
        <source>Shuffle from an absent lane</source>
        <translation>从未参与的通道洗牌</translation>
    </message>
    <message>
        <source>byte %1 of %2</source>
        <translation>%2 的第 %1 字节</translation>
    </message>
    <message>
        <source>byte %1 of argument %2</source>
        <translation>参数 %2 的第 %1 字节</translation>
    </message>
    <message>
        <source>byte %1 of shared memory</source>
        <translation>共享内存的第 %1 字节</translation>
    </message>
    <message>
        <source>byte %1 of the allocation at 0x%2</source>
        <translation>位于 0x%2 的分配区的第 %1 字节</translation>
    </message>
    <message>
        <source>thread %1 of block %2</source>
        <translation>块 %2 的线程 %1</translation>
    </message>
    <message>
        <source>Here %1 writes %2.</source>
        <translation>此处%1 写入%2。</translation>
    </message>
    <message>
        <source>Here %1 changes %2 atomically.</source>
        <translation>此处%1 以原子操作修改%2。</translation>
    </message>
    <message>
        <source>Here %1 reads %2.</source>
        <translation>此处%1 读取%2。</translation>
    </message>
    <message>
        <source>%1, in a launch of %2,</source>
        <translation>%1（属于 %2 的一次启动）</translation>
    </message>
    <message>
        <source>At %1, %2 writes it, and nothing orders the two.</source>
        <translation>在 %1，%2 写入它，而两者之间没有任何顺序保证。</translation>
    </message>
    <message>
        <source>At %1, %2 changes it atomically, and nothing orders the two.</source>
        <translation>在 %1，%2 以原子操作修改它，而两者之间没有任何顺序保证。</translation>
    </message>
    <message>
        <source>At %1, %2 reads it, and nothing orders the two.</source>
        <translation>在 %1，%2 读取它，而两者之间没有任何顺序保证。</translation>
    </message>
    <message>
        <source>Here %1 takes a value from lane %2, which has no part in the shuffle, so the value is undefined.</source>
        <translation>此处%1 从未参与洗牌的通道 %2 取值，因此该值未定义。</translation>
    </message>
    <message>
        <source>Either order gives the same result.</source>
        <translation>两种顺序的结果相同。</translation>
    </message>
    <message>
        <source>From Volta on, lanes need not run in step: put __syncwarp() between the two.</source>
        <translation>从 Volta 起各通道不一定同步执行：请在两者之间加上 __syncwarp()。</translation>
    </message>
    <message>
        <source>On a GPU it holds whatever was there before. Set it first.</source>
        <translation>在 GPU 上，那里是先前遗留的内容。请先赋值。</translation>
    </message>
    <message>
        <source>Let that lane take part, or don&apos;t use what comes from it.</source>
        <translation>让该通道参与，或不要使用来自它的值。</translation>
    </message>
    <message>
        <source>Put the launches in one stream, or make one wait for the other&apos;s event.</source>
        <translation>把这些启动放入同一个流，或让其中一个等待另一个的事件。</translation>
    </message>
    <message>
        <source>No barrier spans blocks: use an atomic, a place for each thread, or a second launch.</source>
        <translation>屏障不能跨块：请使用原子操作、为每个线程分配位置，或再启动一次。</translation>
    </message>
    <message>
        <source>Use an atomic or a place for each thread, or put __syncthreads() between the two.</source>
        <translation>请使用原子操作或为每个线程分配位置，或在两者之间加上 __syncthreads()。</translation>
    </message>
    <message>
        <source>Put __syncthreads() between the two, or use an atomic if both update one value.</source>
        <translation>请在两者之间加上 __syncthreads()；若两者更新同一个值，则使用原子操作。</translation>
    </message>
</context>
<context>
    <name>FocusForm</name>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Point at</source>
        <translation>指向</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Threads per block</source>
        <translation>每块线程数</translation>
    </message>
    <message>
        <source>Registers per thread</source>
        <translation>每线程寄存器数</translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>The kernel&apos;s knobs</source>
        <translation>内核的可调参数</translation>
    </message>
    <message>
        <source>Warp scheduler</source>
        <translation>线程束调度器</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>编译</translation>
    </message>
    <message>
        <source>Reconvergence</source>
        <translation>重汇聚</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Preemption</source>
        <translation>抢占</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>Achieved occupancy</source>
        <translation>实际占用率</translation>
    </message>
    <message>
        <source>The share of warp slots in use, averaged over a run. Gaps between blocks and the last wave keep it below the theoretical figure.</source>
        <translation>整个运行期间线程束槽位的平均使用比例。线程块之间的空档和最后一个波次使它低于理论值。</translation>
    </message>
    <message>
        <source>Active warp</source>
        <translation>活跃线程束</translation>
    </message>
    <message>
        <source>A warp that is resident on an SM, whether or not it can run. Some textbooks use the word for lanes that are switched on.</source>
        <translation>驻留在 SM 上的线程束，无论它能否运行。有些教材用“活跃”指未被关闭的通道。</translation>
    </message>
    <message>
        <source>Allocation unit</source>
        <translation>分配单位</translation>
    </message>
    <message>
        <source>Registers and shared memory are handed out in fixed steps, so a block&apos;s need is rounded up.</source>
        <translation>寄存器和共享内存按固定步长分配，因此线程块的需求会向上取整。</translation>
    </message>
    <message>
        <source>ALU</source>
        <translation>ALU</translation>
    </message>
    <message>
        <source>Arithmetic logic unit: the part of an SM that adds, multiplies and compares.</source>
        <translation>算术逻辑单元：SM 中负责加法、乘法和比较的部件。</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>架构</translation>
    </message>
    <message>
        <source>A generation of SM, named by its compute capability, such as sm_86. It fixes the limits that decide occupancy.</source>
        <translation>SM 的一代设计，以计算能力命名，如 sm_86。它规定了决定占用率的各项上限。</translation>
    </message>
    <message>
        <source>As written, optimized</source>
        <translation>按原样、优化</translation>
    </message>
    <message>
        <source>Two ways to compile. As written keeps the source&apos;s branches and loops; optimized is closer to what a GPU would run.</source>
        <translation>两种编译方式。“按原样”保留源码中的分支和循环；“优化”更接近 GPU 实际运行的代码。</translation>
    </message>
    <message>
        <source>Atomic</source>
        <translation>原子操作</translation>
    </message>
    <message>
        <source>An instruction that reads, changes and writes memory in one step that no other thread can interrupt.</source>
        <translation>一步完成读取、修改和写回内存的指令，其他线程无法打断。</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message>
        <source>How many bytes memory can move in a given time.</source>
        <translation>内存在一定时间内能传输的字节数。</translation>
    </message>
    <message>
        <source>Bank, bank conflict</source>
        <translation>存储体、存储体冲突</translation>
    </message>
    <message>
        <source>Shared memory has 32 banks, each serving one word at a time. Lanes that want different words of one bank conflict, and take turns.</source>
        <translation>共享内存有 32 个存储体，每个一次只能提供一个字。访问同一存储体中不同字的通道会发生冲突，只能轮流进行。</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>A point, such as __syncthreads(), at which a warp waits for the rest of its block. From sm_90 on, an SM&apos;s barriers can limit occupancy.</source>
        <translation>线程束等待同块其余线程束的位置，如 __syncthreads()。从 sm_90 起，SM 的屏障数量也可能限制占用率。</translation>
    </message>
    <message>
        <source>Block (CTA)</source>
        <translation>线程块（CTA）</translation>
    </message>
    <message>
        <source>A group of up to 1024 threads that runs on one SM, shares memory and can meet at barriers. Also called a cooperative thread array.</source>
        <translation>最多 1024 个线程组成的一组，在同一个 SM 上运行，共享内存，并可在屏障处会合。也称协作线程阵列。</translation>
    </message>
    <message>
        <source>Block slot</source>
        <translation>线程块槽位</translation>
    </message>
    <message>
        <source>An SM tracks a fixed number of blocks, however small they are.</source>
        <translation>无论线程块多小，一个 SM 能管理的块数都是固定的。</translation>
    </message>
    <message>
        <source>Block target</source>
        <translation>目标块数</translation>
    </message>
    <message>
        <source>How many blocks a policy lets run on an SM. Those beyond it are paused or kept waiting.</source>
        <translation>策略允许在一个 SM 上运行的块数。超出的线程块会被暂停或继续等待。</translation>
    </message>
    <message>
        <source>Branch efficiency</source>
        <translation>分支效率</translation>
    </message>
    <message>
        <source>The share of executed branches that did not split a warp.</source>
        <translation>已执行的分支中未使线程束分化的比例。</translation>
    </message>
    <message>
        <source>Cache line</source>
        <translation>缓存行</translation>
    </message>
    <message>
        <source>The aligned 128 bytes that a cache keeps under one address.</source>
        <translation>缓存按一个地址保存的、对齐的 128 字节。</translation>
    </message>
    <message>
        <source>Cache-sensitive</source>
        <translation>缓存敏感型</translation>
    </message>
    <message>
        <source>A kernel whose warps push each other&apos;s data out of the cache, so that fewer of them run faster.</source>
        <translation>各线程束互相把数据挤出缓存的核函数，线程束少一些反而更快。</translation>
    </message>
    <message>
        <source>Carveout</source>
        <translation>共享内存划分</translation>
    </message>
    <message>
        <source>The part of an SM&apos;s fast memory that serves as shared memory. The rest is L1 cache.</source>
        <translation>SM 的高速存储中用作共享内存的部分，其余用作 L1 缓存。</translation>
    </message>
    <message>
        <source>CCWS</source>
        <translation>CCWS</translation>
    </message>
    <message>
        <source>Cache-conscious wavefront scheduling, a research proposal: it favours warps that lose cached data, by holding back the others&apos; loads.</source>
        <translation>缓存感知波前调度，一项研究方案：通过暂缓其他线程束的加载，优待那些丢失缓存数据的线程束。</translation>
    </message>
    <message>
        <source>Core clock, memory clock</source>
        <translation>核心频率、内存频率</translation>
    </message>
    <message>
        <source>The rates at which the SMs and the memory work. A higher clock needs a higher voltage, and so more energy for the same work.</source>
        <translation>SM 和内存的工作速率。频率越高，所需电压越高，完成同样的工作耗能也越多。</translation>
    </message>
    <message>
        <source>Coalescing</source>
        <translation>合并访问</translation>
    </message>
    <message>
        <source>Merging a warp&apos;s memory accesses into one request for each cache line that they touch.</source>
        <translation>把一个线程束的内存访问合并起来，每个涉及的缓存行只发一次请求。</translation>
    </message>
    <message>
        <source>Compute-intensive</source>
        <translation>计算密集型</translation>
    </message>
    <message>
        <source>A kernel that is limited by the speed of its arithmetic.</source>
        <translation>受算术运算速度限制的核函数。</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>One tick of the core clock. A scheduler can start one instruction in each.</source>
        <translation>核心时钟的一拍。调度器每个周期可启动一条指令。</translation>
    </message>
    <message>
        <source>Deadlock</source>
        <translation>死锁</translation>
    </message>
    <message>
        <source>Threads wait for each other, so that none can ever go on.</source>
        <translation>线程互相等待，谁都无法继续。</translation>
    </message>
    <message>
        <source>Block distributor</source>
        <translation>线程块分发器</translation>
    </message>
    <message>
        <source>The unit that hands waiting blocks to SMs that have room.</source>
        <translation>把等待中的线程块交给有空位的 SM 的部件。</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>分化</translation>
    </message>
    <message>
        <source>Lanes of one warp take different paths at a branch, so the warp splits. The paths run in turn, with the other lanes switched off.</source>
        <translation>同一线程束的通道在分支处走上不同路径。各路径轮流执行，其余通道处于关闭状态。</translation>
    </message>
    <message>
        <source>Global memory (DRAM)</source>
        <translation>全局内存（DRAM）</translation>
    </message>
    <message>
        <source>The GPU&apos;s large, slow main memory, which all threads can reach.</source>
        <translation>GPU 容量大而速度慢的主存，所有线程都能访问。</translation>
    </message>
    <message>
        <source>DYNCTA</source>
        <translation>DYNCTA</translation>
    </message>
    <message>
        <source>A research proposal in which each SM raises or lowers its block count, going by its idle cycles and its memory delay.</source>
        <translation>一项研究方案：每个 SM 根据自己的空闲周期和访存延误来增减块数。</translation>
    </message>
    <message>
        <source>Eligible warp</source>
        <translation>就绪线程束</translation>
    </message>
    <message>
        <source>An active warp whose next instruction could start in this cycle. Shown in pale green when the scheduler picked another.</source>
        <translation>下一条指令可在本周期启动的活跃线程束。调度器选了别的线程束时，它显示为浅绿色。</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>The stretch of cycles over which a policy counts before it decides.</source>
        <translation>策略在做出决策之前进行计数的一段周期。</translation>
    </message>
    <message>
        <source>Equalizer</source>
        <translation>Equalizer</translation>
    </message>
    <message>
        <source>A research proposal that tunes block counts and clocks during a run, either for speed or to save energy.</source>
        <translation>一项研究方案：在运行中调节块数和频率，以提高速度或节省能量。</translation>
    </message>
    <message>
        <source>Execution stall</source>
        <translation>执行停顿</translation>
    </message>
    <message>
        <source>The warp needs the result of earlier arithmetic.</source>
        <translation>线程束需要先前运算的结果。</translation>
    </message>
    <message>
        <source>Fetch stall</source>
        <translation>取指停顿</translation>
    </message>
    <message>
        <source>The warp&apos;s next instruction has not been fetched: it has just started or branched, or its buffer is empty.</source>
        <translation>线程束的下一条指令尚未取到：它刚刚启动或跳转，或者指令缓冲区已空。</translation>
    </message>
    <message>
        <source>Global index</source>
        <translation>全局索引</translation>
    </message>
    <message>
        <source>A thread&apos;s position in the whole grid: its block&apos;s index times the block size, plus its index in the block.</source>
        <translation>线程在整个网格中的位置：所在块的索引乘以块大小，再加上它在块内的索引。</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>All the blocks of one launch.</source>
        <translation>一次启动的全部线程块。</translation>
    </message>
    <message>
        <source>Greedy, then oldest (GTO)</source>
        <translation>贪心再最老（GTO）</translation>
    </message>
    <message>
        <source>A scheduler that keeps issuing from one warp until it stalls, and then takes the oldest eligible warp.</source>
        <translation>持续从同一线程束发射，直到它停顿，再选最老的就绪线程束的调度器。</translation>
    </message>
    <message>
        <source>Hyper-Q</source>
        <translation>Hyper-Q</translation>
    </message>
    <message>
        <source>32 hardware queues in place of one, so that a waiting kernel doesn&apos;t hold up other streams.</source>
        <translation>用 32 个硬件队列代替一个，使等待中的核函数不会挡住其他流。</translation>
    </message>
    <message>
        <source>Independent thread scheduling</source>
        <translation>独立线程调度</translation>
    </message>
    <message>
        <source>From Volta on, each thread has its own program counter. Paths still take turns, but one can yield to another.</source>
        <translation>从 Volta 起，每个线程都有自己的程序计数器。各路径仍然轮流执行，但可以互相让位。</translation>
    </message>
    <message>
        <source>Issued warp</source>
        <translation>已发射线程束</translation>
    </message>
    <message>
        <source>The eligible warp that a scheduler picked in this cycle. Its instruction starts.</source>
        <translation>调度器在本周期选中的就绪线程束，它的指令开始执行。</translation>
    </message>
    <message>
        <source>Issue slot</source>
        <translation>发射槽</translation>
    </message>
    <message>
        <source>One scheduler&apos;s chance to start an instruction in one cycle. It is wasted when no warp is eligible.</source>
        <translation>一个调度器在一个周期内启动一条指令的机会。没有就绪线程束时便被浪费。</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>A function that the GPU runs once for each thread of a launch.</source>
        <translation>GPU 为一次启动中的每个线程各运行一遍的函数。</translation>
    </message>
    <message>
        <source>L1 cache</source>
        <translation>L1 缓存</translation>
    </message>
    <message>
        <source>A small, fast cache in each SM. A load that finds its data there hits; otherwise it misses.</source>
        <translation>每个 SM 中小而快的缓存。加载在其中找到数据即为命中，否则为未命中。</translation>
    </message>
    <message>
        <source>L2 cache</source>
        <translation>L2 缓存</translation>
    </message>
    <message>
        <source>A larger cache that all SMs share, in front of global memory.</source>
        <translation>位于全局内存之前、由所有 SM 共用的较大缓存。</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>One of the 32 positions in a warp. Each holds one thread.</source>
        <translation>线程束的 32 个位置之一，每个位置容纳一个线程。</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>The cycles from an instruction&apos;s start until its result can be used. A GPU hides it by running other warps.</source>
        <translation>从指令启动到其结果可用所需的周期数。GPU 通过运行其他线程束来隐藏它。</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>One start of a kernel, with a grid, a block size and arguments.</source>
        <translation>以一定的网格、块大小和参数调用一次核函数。</translation>
    </message>
    <message>
        <source>Launch bounds</source>
        <translation>启动界限</translation>
    </message>
    <message>
        <source>__launch_bounds__ tells the compiler the block size and how many blocks should fit, so that it limits the registers.</source>
        <translation>__launch_bounds__ 把块大小和希望容纳的块数告诉编译器，让它限制寄存器用量。</translation>
    </message>
    <message>
        <source>Load/store unit</source>
        <translation>加载/存储单元</translation>
    </message>
    <message>
        <source>The part of an SM that carries out memory accesses, in order, from a short queue.</source>
        <translation>SM 中从一个短队列里按顺序执行内存访问的部件。</translation>
    </message>
    <message>
        <source>Loose round-robin (LRR)</source>
        <translation>松散轮询（LRR）</translation>
    </message>
    <message>
        <source>A scheduler that takes the next eligible warp after the one that issued last.</source>
        <translation>选择上次发射者之后的下一个就绪线程束的调度器。</translation>
    </message>
    <message>
        <source>Memory-intensive</source>
        <translation>访存密集型</translation>
    </message>
    <message>
        <source>A kernel that is limited by memory bandwidth.</source>
        <translation>受内存带宽限制的核函数。</translation>
    </message>
    <message>
        <source>Memory stall</source>
        <translation>访存停顿</translation>
    </message>
    <message>
        <source>The warp needs a value that is still on its way from memory.</source>
        <translation>线程束需要的值还在从内存传来的途中。</translation>
    </message>
    <message>
        <source>Model time</source>
        <translation>模型时间</translation>
    </message>
    <message>
        <source>Cycles, microseconds and energy as this simulator works them out. Use them to compare runs; they are not measurements of hardware.</source>
        <translation>本模拟器算出的周期、微秒和能耗。可用于比较不同的运行，但不是硬件实测值。</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>Resident warps as a share of an SM&apos;s warp slots. Theoretical occupancy is the most that a launch&apos;s needs allow.</source>
        <translation>驻留线程束占 SM 线程束槽位的比例。理论占用率是一次启动的资源需求所允许的最大值。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>A policy has paused the warp&apos;s block. It keeps its resources and issues nothing.</source>
        <translation>策略暂停了该线程束所在的块。它保留资源，但不发射任何指令。</translation>
    </message>
    <message>
        <source>PTX</source>
        <translation>PTX</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s portable assembly language, which this simulator runs. The tool ptxas turns it into machine code and assigns registers.</source>
        <translation>NVIDIA 的可移植汇编语言，本模拟器运行的就是它。ptxas 工具把它转换成机器码并分配寄存器。</translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation>归约</translation>
    </message>
    <message>
        <source>Combining many values into one, such as their sum, in rounds that each halve their number.</source>
        <translation>把许多值合并为一个（如求和），每一轮使值的个数减半。</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>A thread&apos;s own fastest storage. Every resident warp keeps its registers, which is why switching warps is free.</source>
        <translation>线程私有的最快存储。每个驻留线程束都保留自己的寄存器，所以切换线程束没有开销。</translation>
    </message>
    <message>
        <source>Round-robin, most room</source>
        <translation>轮询、空位最多</translation>
    </message>
    <message>
        <source>Two ways to place blocks: on the SMs in turn, as in textbooks, or on the SM that could hold the most, as measured on hardware.</source>
        <translation>放置线程块的两种方式：像教材那样依次放到各 SM，或像硬件实测那样放到还能容纳最多块的 SM。</translation>
    </message>
    <message>
        <source>Warp scheduler</source>
        <translation>线程束调度器</translation>
    </message>
    <message>
        <source>The part of an SM that picks, in each cycle, one eligible warp to issue.</source>
        <translation>SM 中每个周期选出一个就绪线程束来发射的部件。</translation>
    </message>
    <message>
        <source>Sector</source>
        <translation>扇区</translation>
    </message>
    <message>
        <source>A quarter of a cache line: 32 bytes, the least that is fetched from memory.</source>
        <translation>缓存行的四分之一，即 32 字节，是从内存读取的最小单位。</translation>
    </message>
    <message>
        <source>Predicate, select</source>
        <translation>谓词、选择指令</translation>
    </message>
    <message>
        <source>A predicate is a true-or-false value in each lane. A select uses it to pick one of two values, with no branch.</source>
        <translation>谓词是每个通道中的一个真假值。选择指令据此在两个值中取一个，无需分支。</translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>Fast memory in the SM that a block&apos;s threads share. Its static size is fixed in the code, and its dynamic size at the launch.</source>
        <translation>SM 中由同一块的线程共用的高速内存。静态大小在代码中确定，动态大小在启动时确定。</translation>
    </message>
    <message>
        <source>SM</source>
        <translation>SM</translation>
    </message>
    <message>
        <source>Streaming multiprocessor: one of a GPU&apos;s processors. It holds several blocks and interleaves their warps.</source>
        <translation>流式多处理器：GPU 的处理器之一。它容纳若干线程块，并交错执行其中的线程束。</translation>
    </message>
    <message>
        <source>Spill</source>
        <translation>寄存器溢出</translation>
    </message>
    <message>
        <source>A value that the compiler moves to slow local memory because registers ran out. Spills are not modelled here.</source>
        <translation>因寄存器不足而被编译器移到慢速局部内存的值。本程序不模拟溢出。</translation>
    </message>
    <message>
        <source>Reconvergence stack</source>
        <translation>重汇聚栈</translation>
    </message>
    <message>
        <source>How a warp tracks its paths before Volta. Each entry has the next instruction, the point where it rejoins, and its lanes.</source>
        <translation>Volta 之前线程束记录各条路径的方式。每一项包含下一条指令、汇合点和所含通道。</translation>
    </message>
    <message>
        <source>Stall</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>A cycle in which an active warp can&apos;t issue.</source>
        <translation>活跃线程束无法发射的周期。</translation>
    </message>
    <message>
        <source>Stand-in kernel</source>
        <translation>替身核函数</translation>
    </message>
    <message>
        <source>Runs in place of an imported kernel whose code is missing. Its occupancy is real; it is never given a time.</source>
        <translation>代替缺少代码的导入核函数运行。其占用率是真实的，但从不给出时间。</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>流</translation>
    </message>
    <message>
        <source>A queue of launches that run in order. Launches in different streams may overlap.</source>
        <translation>按顺序运行的一列启动。不同流中的启动可以重叠。</translation>
    </message>
    <message>
        <source>Textbook GPU</source>
        <translation>教科书 GPU</translation>
    </message>
    <message>
        <source>The simplified GPU of tutorials: plain division, four SMs, one scheduler each, and short latencies.</source>
        <translation>教程中简化的 GPU：直接相除，四个 SM，各有一个调度器，延迟很短。</translation>
    </message>
    <message>
        <source>Thrashing</source>
        <translation>缓存抖动</translation>
    </message>
    <message>
        <source>Data is pushed out of a cache before it is used again, so nearly every access misses.</source>
        <translation>数据在再次使用前就被挤出缓存，几乎每次访问都未命中。</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>One run of a kernel, with its own index and registers.</source>
        <translation>核函数的一次执行，有自己的索引和寄存器。</translation>
    </message>
    <message>
        <source>Throttled</source>
        <translation>受限</translation>
    </message>
    <message>
        <source>CTA throttling</source>
        <translation>CTA 节流</translation>
    </message>
    <message>
        <source>Running fewer blocks on an SM than would fit, to ease the pressure on caches and memory.</source>
        <translation>让 SM 上运行的块数少于可容纳的数量，以减轻缓存和内存的压力。</translation>
    </message>
    <message>
        <source>Two-level scheduler</source>
        <translation>两级调度器</translation>
    </message>
    <message>
        <source>Only a small pool of warps competes to issue. One that waits for memory is swapped for another.</source>
        <translation>只有一小组线程束竞争发射。等待内存的线程束会被换出。</translation>
    </message>
    <message>
        <source>Unsaturated</source>
        <translation>未饱和型</translation>
    </message>
    <message>
        <source>A kernel whose warps mostly wait for data while no unit is full.</source>
        <translation>线程束大多在等待数据、却没有任何单元满载的核函数。</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>线程束（warp）</translation>
    </message>
    <message>
        <source>32 consecutive threads of a block, which run each instruction together.</source>
        <translation>一个块中连续的 32 个线程，它们一起执行每条指令。</translation>
    </message>
    <message>
        <source>Warp efficiency</source>
        <translation>线程束效率</translation>
    </message>
    <message>
        <source>The lanes at work in an average issued instruction, as a share of 32.</source>
        <translation>平均每条已发射指令中工作的通道数占 32 的比例。</translation>
    </message>
    <message>
        <source>Warp slot</source>
        <translation>线程束槽位</translation>
    </message>
    <message>
        <source>An SM&apos;s place for one resident warp. Occupancy is the share of slots in use.</source>
        <translation>SM 中容纳一个驻留线程束的位置。占用率就是已用槽位的比例。</translation>
    </message>
    <message>
        <source>Wave, tail</source>
        <translation>波次、尾波</translation>
    </message>
    <message>
        <source>A wave is as many blocks as the whole GPU holds at once. A last wave that is only part full is the tail.</source>
        <translation>一个波次是整个 GPU 一次能容纳的线程块。未装满的最后一个波次称为尾波。</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>被暂缓</translation>
    </message>
    <message>
        <source>The warp is ready to load, and CCWS bars it, to keep other warps&apos; lines in the L1.</source>
        <translation>线程束已可加载，但 CCWS 阻止了它，以便其他线程束的缓存行留在 L1 中。</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>竞争</translation>
    </message>
    <message>
        <source>Two threads use one place in memory, one of them writes, and nothing orders them. The result can change from run to run.</source>
        <translation>两个线程使用同一内存位置，其中一个写入，且两者没有顺序保证。每次运行的结果都可能不同。</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>屋顶线</translation>
    </message>
    <message>
        <source>The most operations a second that a GPU can reach. With few operations per byte, memory sets the limit; with many, arithmetic does.</source>
        <translation>GPU 每秒最多能完成的运算数。每字节运算少时受内存限制，多时受算力限制。</translation>
    </message>
    <message>
        <source>The warp is ready, but the unit that it needs is full.</source>
        <translation>线程束已准备好，但所需的单元已满。</translation>
    </message>
</context>
<context>
    <name>GlossaryPane</name>
    <message>
        <source>Search the glossary</source>
        <translation>搜索术语表</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>No term matches.</source>
        <translation>没有匹配的术语。</translation>
    </message>
</context>
<context>
    <name>GpuTable</name>
    <message>
        <source>This launch on every GPU</source>
        <translation>此启动在各 GPU 上的情况</translation>
    </message>
    <message>
        <source>This launch on</source>
        <translation>此启动运行于</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>块数</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>Limited by</source>
        <translation>受限于</translation>
    </message>
    <message>
        <source>can&apos;t launch</source>
        <translation>无法启动</translation>
    </message>
    <message>
        <source>This guessed launch on</source>
        <translation>此猜测的启动用于</translation>
    </message>
</context>
<context>
    <name>GpuText</name>
    <message>
        <source>This GPU was never built: compare its times only with each other.</source>
        <translation>此 GPU 并不存在：其时间只能相互比较。</translation>
    </message>
    <message>
        <source>Times follow the GPGPU-Sim simulator, and not a real card.</source>
        <translation>时间依据 GPGPU-Sim 模拟器，而非真实显卡。</translation>
    </message>
    <message>
        <source>Times were never checked against this card.</source>
        <translation>时间从未与这款显卡核对过。</translation>
    </message>
    <message>
        <source>Its chip and clocks are the %1&apos;s.</source>
        <translation>其芯片和时钟取自 %1。</translation>
    </message>
    <message>
        <source>These figures of the card are guesses: %1.</source>
        <translation>该显卡的以下数据是猜测值：%1。</translation>
    </message>
    <message>
        <source>On %1 timings of cards with its SM, the model is off by %2% on average, and %3% at worst.</source>
        <translation>在采用相同 SM 的显卡的 %1 项实测计时上，模型的平均误差为 %2%，最大误差为 %3%。</translation>
    </message>
</context>
<context>
    <name>Gradebook</name>
    <message>
        <source>This is a student copy. Use the teacher&apos;s own lesson.</source>
        <translation>这是学生副本。请使用教师自己的课程。</translation>
    </message>
    <message>
        <source>There is no lesson with a question to mark.</source>
        <translation>没有含可评分问题的课程。</translation>
    </message>
    <message>
        <source>It holds other work. Save under another name.</source>
        <translation>其中有其他内容。请另存为其他名称。</translation>
    </message>
    <message>
        <source>There are no files to mark.</source>
        <translation>没有可评分的文件。</translation>
    </message>
    <message>
        <source>It holds another lesson, or its steps were edited.</source>
        <translation>其中是另一门课程，或其步骤被修改过。</translation>
    </message>
    <message>
        <source>Edited steps, marked as the teacher set them: %1.</source>
        <translation>被修改的步骤（按教师原题评分）：%1。</translation>
    </message>
    <message>
        <source>It also holds code that was not compiled, which is not marked.</source>
        <translation>其中还有未编译的代码，不予评分。</translation>
    </message>
</context>
<context>
    <name>GradesDialog</name>
    <message>
        <source>A column for each step. Hover over a 0 for its reason.</source>
        <translation>每个步骤一列。悬停在 0 上可查看原因。</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>另存为 CSV…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Submission</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
</context>
<context>
    <name>GraphPane</name>
    <message>
        <source>From %1
Instructions that run one after another: %2</source>
        <translation>从 %1 起
顺序执行的指令数：%2</translation>
    </message>
    <message>
        <source>This warp never goes here.</source>
        <translation>此线程束从不到达这里。</translation>
    </message>
    <message>
        <source>Lanes running: %1</source>
        <translation>运行中的通道：%1</translation>
    </message>
    <message>
        <source>Lanes waiting: %1</source>
        <translation>等待中的通道：%1</translation>
    </message>
</context>
<context>
    <name>GridMap</name>
    <message>
        <source>Showing blocks %1 to %2 of %3</source>
        <translation>显示第 %1 至 %2 块，共 %3 块</translation>
    </message>
    <message>
        <source>Branch efficiency</source>
        <translation>分支效率</translation>
    </message>
    <message>
        <source>Warp efficiency</source>
        <translation>线程束效率</translation>
    </message>
    <message>
        <source>Block %1, warp %2
Orange warps split at some branch. Click to follow one.</source>
        <translation>块 %1，线程束 %2
橙色线程束在某个分支处发生分化。点击可跟踪。</translation>
    </message>
</context>
<context>
    <name>HeatMap</name>
    <message>
        <source>Threads and registers</source>
        <translation>线程与寄存器</translation>
    </message>
    <message>
        <source>Threads and shared memory</source>
        <translation>线程与共享内存</translation>
    </message>
    <message>
        <source>Registers and shared memory</source>
        <translation>寄存器与共享内存</translation>
    </message>
    <message>
        <source>Occupancy over two sliders</source>
        <translation>占用率随两个滑块的变化</translation>
    </message>
    <message>
        <source>The heat map&apos;s axes</source>
        <translation>热力图的坐标轴</translation>
    </message>
    <message>
        <source>Colour key</source>
        <translation>颜色图例</translation>
    </message>
    <message>
        <source>can&apos;t</source>
        <translation>不可</translation>
    </message>
    <message>
        <source>%1 threads, %2 registers, %3</source>
        <translation>%1 个线程，%2 个寄存器，%3</translation>
    </message>
</context>
<context>
    <name>HomeworkPane</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Student copy…</source>
        <translation>学生副本…</translation>
    </message>
    <message>
        <source>Grade…</source>
        <translation>评分…</translation>
    </message>
    <message>
        <source>Export a student copy</source>
        <translation>导出学生副本</translation>
    </message>
    <message>
        <source>Lessons (*.warpglass)</source>
        <translation>课程 (*.warpglass)</translation>
    </message>
    <message>
        <source>The folder of submissions</source>
        <translation>提交所在的文件夹</translation>
    </message>
    <message>
        <source>Wrote %1, with no answers in it.</source>
        <translation>已写入 %1，其中不含答案。</translation>
    </message>
    <message>
        <source>Checking the lesson…</source>
        <translation>正在检查课程…</translation>
    </message>
    <message>
        <source>Marked %1 of %2</source>
        <translation>已评 %1 份，共 %2 份</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Use these figures</source>
        <translation>使用这些数值</translation>
    </message>
    <message>
        <source>Kernels found</source>
        <translation>找到的核函数</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>显卡</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>%1 registers</source>
        <translation>%1 个寄存器</translation>
    </message>
    <message>
        <source>%1 shared</source>
        <translation>共享内存 %1</translation>
    </message>
    <message>
        <source>spills %1</source>
        <translation>溢出 %1</translation>
    </message>
    <message>
        <source>(unnamed)</source>
        <translation>（未命名）</translation>
    </message>
    <message>
        <source>Attach to the open kernel, %1, in place of its own figures</source>
        <translation>附加到已打开的核函数 %1，取代它自己的数值</translation>
    </message>
    <message>
        <source>The text doesn&apos;t name the card: choose yours.</source>
        <translation>文本中没有显卡名称：请选择你的显卡。</translation>
    </message>
    <message>
        <source>The text gives neither the card nor the block: set both below.</source>
        <translation>文本中既没有显卡也没有线程块：请在下方设置。</translation>
    </message>
    <message>
        <source>Import the figures of a kernel or a GPU</source>
        <translation>导入内核或 GPU 的数据</translation>
    </message>
    <message>
        <source>Paste the output of nvcc -Xptxas -v, nvlink, cuobjdump --dump-resource-usage, Nsight Compute or deviceQuery.</source>
        <translation>请粘贴 nvcc -Xptxas -v、nvlink、cuobjdump --dump-resource-usage、Nsight Compute 或 deviceQuery 的输出。</translation>
    </message>
    <message>
        <source>%1 SMs</source>
        <translation>%1 个 SM</translation>
    </message>
    <message>
        <source>%1 MHz</source>
        <translation>%1 MHz</translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation>%1 GB/s</translation>
    </message>
    <message>
        <source>The GPU takes these figures from the text: %1</source>
        <translation>GPU 采用文本中的以下数据：%1</translation>
    </message>
    <message>
        <source>Neither this GPU nor its architecture is known.</source>
        <translation>此 GPU 及其架构均未知。</translation>
    </message>
</context>
<context>
    <name>InsideSm</name>
    <message>
        <source>This scheduler has no warp now</source>
        <translation>此调度器目前没有线程束</translation>
    </message>
    <message>
        <source>The run is over.</source>
        <translation>运行已结束。</translation>
    </message>
    <message>
        <source>Its warp slots are empty.</source>
        <translation>它的线程束槽位是空的。</translation>
    </message>
    <message>
        <source>No warp issues: %1</source>
        <translation>没有线程束发射：%1</translation>
    </message>
    <message>
        <source>The issue slot of this cycle is lost.</source>
        <translation>本周期的发射槽被浪费了。</translation>
    </message>
    <message>
        <source>Warp %1 issues while %2</source>
        <translation>线程束 %1 发射，同时%2</translation>
    </message>
    <message>
        <source>Switching costs nothing: every warp keeps its own registers.</source>
        <translation>切换没有开销：每个线程束都保留自己的寄存器。</translation>
    </message>
    <message>
        <source>Warp %1 issues, and is alone here</source>
        <translation>线程束 %1 发射，这里只有它</translation>
    </message>
    <message>
        <source>Warp %1 could go too, but there is one issue slot.</source>
        <translation>线程束 %1 也可以发射，但发射槽只有一个。</translation>
    </message>
    <message>
        <source>ALU, %1 cycles for an add</source>
        <translation>ALU，一次加法 %1 个周期</translation>
    </message>
    <message>
        <source>Special functions</source>
        <translation>特殊函数</translation>
    </message>
    <message>
        <source>Double precision</source>
        <translation>双精度</translation>
    </message>
    <message>
        <source>Load/store queue</source>
        <translation>加载/存储队列</translation>
    </message>
    <message>
        <source>Resident warps, each with its next instruction</source>
        <translation>驻留的线程束及其下一条指令</translation>
    </message>
    <message>
        <source>a result wakes its warp</source>
        <translation>结果唤醒其线程束</translation>
    </message>
    <message>
        <source>No warp runs in this slot.</source>
        <translation>此槽位中没有线程束。</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>调度器</translation>
    </message>
    <message>
        <source>Scheduler %1</source>
        <translation>调度器 %1</translation>
    </message>
    <message>
        <source>Warp %1: %2 on %3</source>
        <translation>线程束 %1：%3的 %2</translation>
    </message>
    <message>
        <source>Issued in cycle %1, done in cycle %2.</source>
        <translation>在周期 %1 发射，在周期 %2 完成。</translation>
    </message>
    <message>
        <source>Another scheduler&apos;s warp: the SM&apos;s schedulers share this unit.</source>
        <translation>另一个调度器的线程束：SM 的各调度器共用此单元。</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>%1 cycles</source>
        <translation>%1 个周期</translation>
    </message>
    <message>
        <source>DRAM</source>
        <translation>DRAM</translation>
    </message>
    <message>
        <source>L2</source>
        <translation>L2</translation>
    </message>
    <message>
        <source>L1, shared</source>
        <translation>L1、共享</translation>
    </message>
    <message>
        <source>requests ↑</source>
        <translation>请求 ↑</translation>
    </message>
    <message>
        <source>↓ data</source>
        <translation>↓ 数据</translation>
    </message>
    <message>
        <source>Cycle %1. Click to go there.</source>
        <translation>周期 %1。点击可跳转。</translation>
    </message>
    <message>
        <source>Slots used: %1 of the last %2</source>
        <translation>最近 %2 个槽中用了 %1 个</translation>
    </message>
</context>
<context>
    <name>KernelPicker</name>
    <message>
        <source>Kernel</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>Type to search.</source>
        <translation>输入即可搜索。</translation>
    </message>
    <message>
        <source>Stand-in for %1</source>
        <translation>%1 的替身</translation>
    </message>
</context>
<context>
    <name>LanesPane</name>
    <message>
        <source>Lane %1, thread %2: %3</source>
        <translation>通道 %1，线程 %2：%3</translation>
    </message>
    <message>
        <source>Switched off: this lane is on another path.</source>
        <translation>已关闭：此通道在另一条路径上。</translation>
    </message>
    <message>
        <source>writes %1 = %2</source>
        <translation>写入 %1 = %2</translation>
    </message>
    <message>
        <source>reads %1 = %2</source>
        <translation>读取 %1 = %2</translation>
    </message>
    <message>
        <source>The kernel&apos;s arguments are made up.</source>
        <translation>内核的参数是虚构的。</translation>
    </message>
    <message>
        <source>The warp&apos;s whole run: %1 instructions. Height is the lanes at work.</source>
        <translation>此线程束的完整运行：%1 条指令。高度表示工作中的通道数。</translation>
    </message>
    <message>
        <source>first %1</source>
        <translation>前 %1 条</translation>
    </message>
    <message>
        <source>whole run</source>
        <translation>完整运行</translation>
    </message>
</context>
<context>
    <name>LaunchForm</name>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Edited. Restore its figures</source>
        <translation>已修改。恢复其数值</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Warp scheduler</source>
        <translation>线程束调度器</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>编译</translation>
    </message>
    <message>
        <source>Reconvergence</source>
        <translation>重汇聚</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Preemption</source>
        <translation>抢占</translation>
    </message>
</context>
<context>
    <name>LaunchPanel</name>
    <message>
        <source>Kernel</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>Back to the kernel&apos;s figures</source>
        <translation>回到核函数自身的数值</translation>
    </message>
    <message>
        <source>More settings ›</source>
        <translation>更多设置 ›</translation>
    </message>
    <message>
        <source>Its %1 registers are an estimate.</source>
        <translation>它的 %1 个寄存器是估计值。</translation>
    </message>
    <message>
        <source>ptxas gives it %1 registers.</source>
        <translation>ptxas 给它分配 %1 个寄存器。</translation>
    </message>
    <message>
        <source>Its %1 registers were imported.</source>
        <translation>它的 %1 个寄存器来自导入。</translation>
    </message>
    <message>
        <source>Yours are a what-if, with no spills.</source>
        <translation>你设的值只是假设，不考虑溢出。</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Choose a class…</source>
        <translation>选择类别…</translation>
    </message>
    <message>
        <source>Cache-sensitive</source>
        <translation>缓存敏感型</translation>
    </message>
    <message>
        <source>Compute-intensive</source>
        <translation>计算密集型</translation>
    </message>
    <message>
        <source>Memory-intensive</source>
        <translation>访存密集型</translation>
    </message>
    <message>
        <source>Unsaturated</source>
        <translation>未饱和型</translation>
    </message>
    <message>
        <source>Changes midway</source>
        <translation>中途改变类别</translation>
    </message>
    <message>
        <source>‹ Only the sliders</source>
        <translation>‹ 只显示滑块</translation>
    </message>
    <message>
        <source>With %1, each thread spills %2 to local memory, which takes time.</source>
        <translation>使用 %1 个时，每个线程向局部内存溢出 %2，这需要时间。</translation>
    </message>
</context>
<context>
    <name>LaunchStrip</name>
    <message>
        <source>Launches and copies</source>
        <translation>启动与复制</translation>
    </message>
    <message>
        <source>Launches and copies, in order</source>
        <translation>按顺序排列的启动与复制</translation>
    </message>
    <message>
        <source>‹ Earlier</source>
        <translation>‹ 更早</translation>
    </message>
    <message>
        <source>Later ›</source>
        <translation>更晚 ›</translation>
    </message>
    <message>
        <source>%1, stream %2</source>
        <translation>%1，流 %2</translation>
    </message>
    <message>
        <source>Its data was not kept, so it can&apos;t be opened.</source>
        <translation>其数据未保留，因此无法打开。</translation>
    </message>
    <message>
        <source>Wider takes longer. A click opens a launch in every tab.</source>
        <translation>越宽耗时越长。点击可在所有标签页中打开该启动。</translation>
    </message>
    <message>
        <source>Not timed.</source>
        <translation>未计时。</translation>
    </message>
    <message>
        <source>About %1 µs, by estimate.</source>
        <translation>估计约 %1 µs。</translation>
    </message>
    <message>
        <source>%1 µs of model time.</source>
        <translation>模型时间 %1 µs。</translation>
    </message>
    <message>
        <source>The program launched and copied nothing.</source>
        <translation>程序没有启动或复制任何内容。</translation>
    </message>
    <message>
        <source>They appear once main() has run.</source>
        <translation>main() 运行后即会显示。</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>To open it, open the file that has its kernel, and run that.</source>
        <translation>要打开它，请打开包含其内核的文件并运行该文件。</translation>
    </message>
</context>
<context>
    <name>LessonContents</name>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>我的课程</translation>
    </message>
</context>
<context>
    <name>LessonEditor</name>
    <message>
        <source>The lesson&apos;s title</source>
        <translation>课程标题</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Add the current state as a step</source>
        <translation>把当前状态添加为一步</translation>
    </message>
    <message>
        <source>The step&apos;s title</source>
        <translation>步骤标题</translation>
    </message>
    <message>
        <source>The step&apos;s text</source>
        <translation>步骤文字</translation>
    </message>
    <message>
        <source>You can use **bold**, *italic*, `code`, glossary links such as [warps](warp), and figures of the run such as {occupancy}.</source>
        <translation>可以使用 **粗体**、*斜体*、`代码`、术语链接（如 [线程束](warp)）以及运行数值（如 {occupancy}）。</translation>
    </message>
    <message>
        <source>Move the step up</source>
        <translation>上移此步</translation>
    </message>
    <message>
        <source>Move the step down</source>
        <translation>下移此步</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Give this step the current state</source>
        <translation>把当前状态赋给此步</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>删除此步</translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Close the lessons</source>
        <translation>关闭课程</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Write a lesson</source>
        <translation>编写课程</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Try it as a student</source>
        <translation>以学生身份试用</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>我的课程</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Edit this lesson</source>
        <translation>编辑此课程</translation>
    </message>
    <message>
        <source>Copy into my own lesson</source>
        <translation>复制到我的课程</translation>
    </message>
    <message>
        <source>Show all panes and controls</source>
        <translation>显示所有窗格和控件</translation>
    </message>
</context>
<context>
    <name>LessonText</name>
    <message>
        <source>Occupancy, %</source>
        <translation>占用率（%）</translation>
    </message>
    <message>
        <source>Blocks per SM</source>
        <translation>每个 SM 的块数</translation>
    </message>
    <message>
        <source>Warps per SM</source>
        <translation>每个 SM 的线程束数</translation>
    </message>
    <message>
        <source>Warps per block</source>
        <translation>每块线程束数</translation>
    </message>
    <message>
        <source>Blocks in the grid</source>
        <translation>网格中的块数</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Model cycles</source>
        <translation>模型周期</translation>
    </message>
    <message>
        <source>Achieved occupancy, %</source>
        <translation>实际占用率（%）</translation>
    </message>
    <message>
        <source>Issue slots used, %</source>
        <translation>发射槽利用率（%）</translation>
    </message>
    <message>
        <source>Warp efficiency, %</source>
        <translation>线程束效率（%）</translation>
    </message>
    <message>
        <source>Branch efficiency, %</source>
        <translation>分支效率（%）</translation>
    </message>
    <message>
        <source>Warps that split</source>
        <translation>分化的线程束</translation>
    </message>
    <message>
        <source>L1 misses, %</source>
        <translation>L1 未命中率（%）</translation>
    </message>
    <message>
        <source>Cache lines per access</source>
        <translation>每次访问的缓存行数</translation>
    </message>
    <message>
        <source>Bank passes per access</source>
        <translation>每次访问的存储体趟数</translation>
    </message>
    <message>
        <source>Kernels at once</source>
        <translation>同时运行的核函数数</translation>
    </message>
    <message>
        <source>Block target per SM</source>
        <translation>每个 SM 的目标块数</translation>
    </message>
    <message>
        <source>Core clock, %</source>
        <translation>核心频率（%）</translation>
    </message>
    <message>
        <source>Memory clock, %</source>
        <translation>内存频率（%）</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>故障数</translation>
    </message>
    <message>
        <source>Speedup</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>Energy, %</source>
        <translation>能耗（%）</translation>
    </message>
    <message>
        <source>Threads per block</source>
        <translation>每块线程数</translation>
    </message>
    <message>
        <source>Rows of a block per warp</source>
        <translation>每个线程束的块行数</translation>
    </message>
    <message>
        <source>Model time, µs</source>
        <translation>模型时间（µs）</translation>
    </message>
    <message>
        <source>Model energy, µJ</source>
        <translation>模型能耗（µJ）</translation>
    </message>
    <message>
        <source>Issues per SM and cycle</source>
        <translation>每 SM 每周期的发射数</translation>
    </message>
    <message>
        <source>Warps eligible, %</source>
        <translation>就绪的线程束（%）</translation>
    </message>
    <message>
        <source>Warps waiting for memory, %</source>
        <translation>等待内存的线程束（%）</translation>
    </message>
    <message>
        <source>Warps at a barrier, %</source>
        <translation>在屏障处的线程束（%）</translation>
    </message>
    <message>
        <source>Warps waiting for fetch, %</source>
        <translation>等待取指的线程束（%）</translation>
    </message>
    <message>
        <source>Warps throttled, %</source>
        <translation>受限的线程束（%）</translation>
    </message>
    <message>
        <source>Lead of the first warp, %</source>
        <translation>第一个线程束的领先程度（%）</translation>
    </message>
    <message>
        <source>DRAM bandwidth used, %</source>
        <translation>DRAM 带宽利用率（%）</translation>
    </message>
    <message>
        <source>Blocks that end out of order</source>
        <translation>未按顺序结束的块</translation>
    </message>
    <message>
        <source>SMs outvoted in the first epoch</source>
        <translation>第一个时段中被否决的 SM</translation>
    </message>
    <message>
        <source>Sectors over the ideal</source>
        <translation>扇区数与理想值之比</translation>
    </message>
    <message>
        <source>Bank passes over the ideal</source>
        <translation>存储体轮次与理想值之比</translation>
    </message>
    <message>
        <source>Global accesses per warp</source>
        <translation>每个线程束的全局访问数</translation>
    </message>
    <message>
        <source>Shared accesses per warp</source>
        <translation>每个线程束的共享访问数</translation>
    </message>
    <message>
        <source>Findings of the checkers</source>
        <translation>检查器的发现</translation>
    </message>
    <message>
        <source>Occupancy of the fastest block size, %</source>
        <translation>最快块大小的占用率（%）</translation>
    </message>
    <message>
        <source>%1: %2 (goal: %3)</source>
        <translation>%1：%2（目标：%3）</translation>
    </message>
    <message>
        <source>The urgent kernel&apos;s wait, µs</source>
        <translation>紧急内核的等待时间，µs</translation>
    </message>
    <message>
        <source>State that is saved, KiB</source>
        <translation>保存的状态，KiB</translation>
    </message>
    <message>
        <source>Time to save it, µs</source>
        <translation>保存所需时间，µs</translation>
    </message>
    <message>
        <source>Time to restore it, µs</source>
        <translation>恢复所需时间，µs</translation>
    </message>
    <message>
        <source>State of a full SM, KiB</source>
        <translation>满载 SM 的状态，KiB</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Start here</source>
        <translation>从这里开始</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Level 1: threads into warps</source>
        <translation>第 1 层：线程组成线程束</translation>
    </message>
    <message>
        <source>Threads come in groups called [blocks](block), whose size you choose. The GPU cuts each block into [warps](warp) of 32 threads. A warp moves as one: its threads run the same instruction at the same time.</source>
        <translation>线程按组出现，称为[线程块](block)，大小由你决定。GPU 把每个块切成 32 个线程一组的[线程束](warp)。线程束整体行动：其中的线程同时执行同一条指令。</translation>
    </message>
    <message>
        <source>How many warps does a block of 128 threads make?</source>
        <translation>128 个线程的块会分成几个线程束？</translation>
    </message>
    <message>
        <source>128 ÷ 32 = {warps_per_block}. Drag **Threads per block** and watch the rows come and go.</source>
        <translation>128 ÷ 32 = {warps_per_block}。拖动**每块线程数**，看各行如何增减。</translation>
    </message>
    <message>
        <source>Level 2: blocks onto SMs</source>
        <translation>第 2 层：线程块分到 SM</translation>
    </message>
    <message>
        <source>A GPU is made of processors called [SMs](sm). Each block goes whole to one SM, where each of its warps takes a [warp slot](warp-slot). Blocks that don&apos;t fit wait their turn.

The share of slots in use is called [occupancy](occupancy).</source>
        <translation>GPU 由称为 [SM](sm) 的处理器组成。每个块整体进入一个 SM，它的每个线程束各占一个[线程束槽位](warp-slot)。放不下的块排队等候。

已用槽位的比例称为[占用率](occupancy)。</translation>
    </message>
    <message>
        <source>Level 3: cycle by cycle</source>
        <translation>第 3 层：逐个周期</translation>
    </message>
    <message>
        <source>Level 4: several kernels</source>
        <translation>第 4 层：多个核函数</translation>
    </message>
    <message>
        <source>A program can hand the GPU several kernels. Those in one [stream](stream) run in order; those in different streams may overlap, as the bars at the top show.</source>
        <translation>程序可以交给 GPU 多个核函数。同一个[流](stream)中的按顺序运行；不同流中的可以重叠，如顶部的横条所示。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>A block also needs [registers](registers) and [shared memory](shared-memory), and an SM has only so much of each. The three sliders set what a block needs.</source>
        <translation>线程块还需要[寄存器](registers)和[共享内存](shared-memory)，而 SM 的这两种资源都有限。三个滑块设定一个块的需求。</translation>
    </message>
    <message>
        <source>Move a slider until every warp slot is used.</source>
        <translation>移动滑块，直到所有线程束槽位都被用上。</translation>
    </message>
    <message>
        <source>Less shared memory per block lets more blocks in; larger blocks bring more warps for the same memory.</source>
        <translation>每块的共享内存越少，能进入的块越多；块越大，同样的内存带来的线程束越多。</translation>
    </message>
    <message>
        <source>Threads into warps</source>
        <translation>线程组成线程束</translation>
    </message>
    <message>
        <source>Always 32 at a time</source>
        <translation>总是 32 个一组</translation>
    </message>
    <message>
        <source>A [warp](warp) is 32 consecutive threads of one block. Warps never span blocks, so a block&apos;s last warp may be part empty.</source>
        <translation>[线程束](warp)是同一块中连续的 32 个线程。线程束从不跨块，所以块的最后一个线程束可能不满。</translation>
    </message>
    <message>
        <source>How many warps does a block of 100 threads take?</source>
        <translation>100 个线程的块占几个线程束？</translation>
    </message>
    <message>
        <source>It takes {warps_per_block}. The last has 4 threads and 28 idle [lanes](lane), yet takes a whole slot. So choose multiples of 32.</source>
        <translation>占 {warps_per_block} 个。最后一个只有 4 个线程和 28 个空闲[通道](lane)，却仍占整个槽位。所以应选 32 的倍数。</translation>
    </message>
    <message>
        <source>Two dimensions</source>
        <translation>二维线程块</translation>
    </message>
    <message>
        <source>A 2-D block is first laid out row by row: linear ID = x + y × width. Then it is cut every 32 threads.</source>
        <translation>二维块先逐行排成一列：线性编号 = x + y × 宽度。然后每 32 个线程切一刀。</translation>
    </message>
    <message>
        <source>The first two rows</source>
        <translation>前两行</translation>
    </message>
    <message>
        <source>The first two columns</source>
        <translation>前两列</translation>
    </message>
    <message>
        <source>A patch of 8×4</source>
        <translation>一个 8×4 的区域</translation>
    </message>
    <message>
        <source>In a 16×16 block, which threads make up warp 0?</source>
        <translation>在 16×16 的块中，哪些线程组成线程束 0？</translation>
    </message>
    <message>
        <source>x runs fastest, so two rows of 16 fill a warp. Change X and Y to see other cuts.</source>
        <translation>x 变化最快，所以两行各 16 个线程正好填满一个线程束。改变 X 和 Y 可看到其他切法。</translation>
    </message>
    <message>
        <source>Which element is mine?</source>
        <translation>哪个元素归我？</translation>
    </message>
    <message>
        <source>Each block counts its threads from 0. To find its own data, a thread works out its [global index](global-index):

`blockIdx.x * blockDim.x + threadIdx.x`</source>
        <translation>每个块都从 0 开始给线程编号。为了找到自己的数据，线程要算出[全局索引](global-index)：

`blockIdx.x * blockDim.x + threadIdx.x`</translation>
    </message>
    <message>
        <source>5</source>
        <translation>5</translation>
    </message>
    <message>
        <source>6</source>
        <translation>6</translation>
    </message>
    <message>
        <source>133</source>
        <translation>133</translation>
    </message>
    <message>
        <source>640</source>
        <translation>640</translation>
    </message>
    <message>
        <source>With blocks of 128, what is the global index of thread 5 in block 1?</source>
        <translation>块大小为 128 时，块 1 中线程 5 的全局索引是多少？</translation>
    </message>
    <message>
        <source>1 × 128 + 5 = 133. Hover over any thread of this block to see its sum.</source>
        <translation>1 × 128 + 5 = 133。悬停在此块的任一线程上，可看到它的算式。</translation>
    </message>
    <message>
        <source>Covering the problem</source>
        <translation>覆盖整个问题</translation>
    </message>
    <message>
        <source>The [grid](grid) must hold a thread for every element, so its size is rounded up. The spare threads skip the work with `if (i &lt; n)`.</source>
        <translation>[网格](grid)必须为每个元素提供一个线程，所以大小要向上取整。多出的线程用 `if (i &lt; n)` 跳过计算。</translation>
    </message>
    <message>
        <source>How many blocks of 512 cover 2000 elements?</source>
        <translation>覆盖 2000 个元素需要几个大小为 512 的块？</translation>
    </message>
    <message>
        <source>It takes {grid_blocks}, which leaves 48 threads spare. Only the warp shown here has threads on both sides of the check.</source>
        <translation>需要 {grid_blocks} 个，多出 48 个线程。只有这里显示的线程束在判断的两侧都有线程。</translation>
    </message>
    <message>
        <source>Blocks onto SMs</source>
        <translation>线程块分到 SM</translation>
    </message>
    <message>
        <source>Dealing out blocks</source>
        <translation>分发线程块</translation>
    </message>
    <message>
        <source>The [block distributor](distributor) deals blocks to the SMs in turn, [round-robin](round-robin), until none has room. When a block ends, a waiting one takes its place. Watch the block numbers in the chip.</source>
        <translation>[线程块分发器](distributor)以[轮询](round-robin)方式把块依次发给各 SM，直到都没有空位。一个块结束后，等待中的块便补上。留意芯片中的块编号。</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>One full load of the chip is a [wave](wave). This GPU has 4 SMs, and each holds 4 of these blocks.</source>
        <translation>把芯片装满一次称为一个[波次](wave)。这个 GPU 有 4 个 SM，每个可容纳 4 个这样的块。</translation>
    </message>
    <message>
        <source>How many waves do 40 blocks need, counting a partial one?</source>
        <translation>40 个块需要几个波次（不满的也算一个）？</translation>
    </message>
    <message>
        <source>16 blocks fit at once, so it takes {waves}. The last is half empty, and the SMs are then underused.</source>
        <translation>一次可容纳 16 个块，所以需要 {waves} 个。最后一个波次空了一半，那时 SM 未被充分利用。</translation>
    </message>
    <message>
        <source>The same grid on more SMs</source>
        <translation>同一网格，更多 SM</translation>
    </message>
    <message>
        <source>Here are the same 40 blocks on a chip with 10 SMs. The kernel has not changed at all.</source>
        <translation>还是这 40 个块，放到有 10 个 SM 的芯片上。核函数完全没变。</translation>
    </message>
    <message>
        <source>How many waves now?</source>
        <translation>现在需要几个波次？</translation>
    </message>
    <message>
        <source>Just {waves}, and the run is {speedup} times as fast in the model. Blocks are independent, so one program suits small and large GPUs alike.</source>
        <translation>只需 {waves} 个，在模型中速度是原来的 {speedup} 倍。各块互相独立，所以同一程序对大小 GPU 都适用。</translation>
    </message>
    <message>
        <source>No promised order</source>
        <translation>顺序没有保证</translation>
    </message>
    <message>
        <source>Yes: all blocks run at once</source>
        <translation>可以：所有块同时运行</translation>
    </message>
    <message>
        <source>No: it might wait for ever</source>
        <translation>不行：它可能永远等下去</translation>
    </message>
    <message>
        <source>May block 0 wait in a loop for a value that block 39 writes?</source>
        <translation>块 0 可以在循环中等待块 39 写入的值吗？</translation>
    </message>
    <message>
        <source>Block 39 may not start until others end. If those all wait for it, none ever does: a [deadlock](deadlock).</source>
        <translation>块 39 可能要等其他块结束才能开始。如果那些块都在等它，就谁也不会结束：这就是[死锁](deadlock)。</translation>
    </message>
    <message>
        <source>Why a block stays put</source>
        <translation>线程块为何不被抢占</translation>
    </message>
    <message>
        <source>A block keeps its slots, registers and shared memory from start to end.</source>
        <translation>线程块从开始到结束一直占着它的槽位、寄存器和共享内存。</translation>
    </message>
    <message>
        <source>Its state is too large to move cheaply</source>
        <translation>它的状态太大，搬动代价高</translation>
    </message>
    <message>
        <source>Blocks must end in order</source>
        <translation>线程块必须按顺序结束</translation>
    </message>
    <message>
        <source>The three limits</source>
        <translation>三种限制</translation>
    </message>
    <message>
        <source>Slots, registers, shared memory</source>
        <translation>槽位、寄存器、共享内存</translation>
    </message>
    <message>
        <source>The [textbook GPU](textbook) has, per SM: 64 [warp slots](warp-slot) and 32 [block slots](block-slot), 65,536 [registers](registers), and 48 KiB of [shared memory](shared-memory). Whichever runs out first is the limit.</source>
        <translation>[教科书 GPU](textbook) 的每个 SM 有 64 个[线程束槽位](warp-slot)、32 个[线程块槽位](block-slot)、65,536 个[寄存器](registers)和 48 KiB [共享内存](shared-memory)。哪个先用完，哪个就是限制。</translation>
    </message>
    <message>
        <source>How many blocks of 256 threads fit, at 32 registers a thread?</source>
        <translation>每线程 32 个寄存器时，能容纳几个 256 线程的块？</translation>
    </message>
    <message>
        <source>Each takes 8 of the 64 warp slots, so {blocks_per_sm} fit, and occupancy is {occupancy}%.</source>
        <translation>每块占 64 个线程束槽位中的 8 个，所以能容纳 {blocks_per_sm} 个，占用率为 {occupancy}%。</translation>
    </message>
    <message>
        <source>Tiny blocks</source>
        <translation>很小的块</translation>
    </message>
    <message>
        <source>Now each block has 32 threads: a single warp.</source>
        <translation>现在每块只有 32 个线程，即一个线程束。</translation>
    </message>
    <message>
        <source>What is the occupancy, in percent?</source>
        <translation>占用率是百分之多少？</translation>
    </message>
    <message>
        <source>The 32 block slots run out with half the warp slots empty: {occupancy}%.</source>
        <translation>32 个线程块槽位用完时，还有一半线程束槽位空着：{occupancy}%。</translation>
    </message>
    <message>
        <source>Huge blocks</source>
        <translation>很大的块</translation>
    </message>
    <message>
        <source>Now each block has 1024 threads, the most that CUDA allows.</source>
        <translation>现在每块有 1024 个线程，这是 CUDA 允许的上限。</translation>
    </message>
    <message>
        <source>How many blocks fit?</source>
        <translation>能容纳几个块？</translation>
    </message>
    <message>
        <source>{blocks_per_sm} blocks of 32 warps fill the SM. But when one ends, half the SM empties at once.</source>
        <translation>{blocks_per_sm} 个各含 32 个线程束的块就填满了 SM。但一个块结束时，半个 SM 会一下子空出来。</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>Back to 256 threads, but each now uses 64 registers.</source>
        <translation>回到 256 个线程，但每个线程使用 64 个寄存器。</translation>
    </message>
    <message>
        <source>A block takes 256 × 64 = 16,384 registers, so {blocks_per_sm} fit: {occupancy}%.</source>
        <translation>一个块占 256 × 64 = 16,384 个寄存器，所以能容纳 {blocks_per_sm} 个：{occupancy}%。</translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>256 threads and 32 registers again, but each block uses 24 KiB of shared memory.</source>
        <translation>仍是 256 个线程、32 个寄存器，但每块使用 24 KiB 共享内存。</translation>
    </message>
    <message>
        <source>48 ÷ 24 = {blocks_per_sm}. Occupancy falls to {occupancy}%, with registers to spare.</source>
        <translation>48 ÷ 24 = {blocks_per_sm}。占用率降到 {occupancy}%，而寄存器还有富余。</translation>
    </message>
    <message>
        <source>Two limits at once</source>
        <translation>两种限制同时起作用</translation>
    </message>
    <message>
        <source>This launch is short of both registers and shared memory.</source>
        <translation>这次启动的寄存器和共享内存都不够用。</translation>
    </message>
    <message>
        <source>Reach at least 75% occupancy.</source>
        <translation>让占用率至少达到 75%。</translation>
    </message>
    <message>
        <source>Easing one limit alone changes nothing: the tighter one always decides.</source>
        <translation>只放宽一种限制没有用：起决定作用的总是更紧的那个。</translation>
    </message>
    <message>
        <source>Textbook against hardware</source>
        <translation>教科书与真实硬件</translation>
    </message>
    <message>
        <source>Plain division</source>
        <translation>直接相除</translation>
    </message>
    <message>
        <source>Textbooks divide what the SM has by what a block needs. Take 256 threads with 34 registers each, on 65,536 registers and 64 warp slots.</source>
        <translation>教科书用 SM 的资源量除以一个块的需求。设有 256 个线程，各用 34 个寄存器，SM 有 65,536 个寄存器和 64 个线程束槽位。</translation>
    </message>
    <message>
        <source>65,536 ÷ 8,704 gives {blocks_per_sm} whole blocks: {occupancy}%.</source>
        <translation>65,536 ÷ 8,704 得到 {blocks_per_sm} 个完整的块：{occupancy}%。</translation>
    </message>
    <message>
        <source>What hardware does</source>
        <translation>硬件的做法</translation>
    </message>
    <message>
        <source>An A100 has the same totals. But it hands out registers in [units](allocation-unit) of 256 per warp, and each of its four schedulers has its own quarter of them.</source>
        <translation>A100 的资源总量相同。但它以每线程束 256 个为[单位](allocation-unit)分配寄存器，而且四个调度器各有自己的四分之一。</translation>
    </message>
    <message>
        <source>34 registers are allocated as 40, so only {blocks_per_sm} blocks fit: {occupancy}%.</source>
        <translation>34 个寄存器按 40 个分配，所以只能容纳 {blocks_per_sm} 个块：{occupancy}%。</translation>
    </message>
    <message>
        <source>The register cliff</source>
        <translation>寄存器悬崖</translation>
    </message>
    <message>
        <source>With blocks of 512 and 31 registers, the A100 is full. Then a small edit to the kernel adds two registers.</source>
        <translation>块大小为 512、寄存器为 31 个时，A100 是满的。随后对核函数的一处小改动多用了两个寄存器。</translation>
    </message>
    <message>
        <source>A whole block no longer fits, and occupancy drops to {occupancy}%. See the step in the middle plot. [Launch bounds](launch-bounds) ask the compiler to stay below it.</source>
        <translation>整整一个块放不下了，占用率跌到 {occupancy}%。请看中间图里的台阶。[启动界限](launch-bounds)可要求编译器不越过它。</translation>
    </message>
    <message>
        <source>Not every SM is the same</source>
        <translation>SM 并不都一样</translation>
    </message>
    <message>
        <source>An RTX 3080 has 48 warp slots per SM, not 64.</source>
        <translation>RTX 3080 的每个 SM 有 48 个线程束槽位，而不是 64 个。</translation>
    </message>
    <message>
        <source>What is the occupancy with blocks of 1024, in percent?</source>
        <translation>块大小为 1024 时，占用率是百分之多少？</translation>
    </message>
    <message>
        <source>One block takes 32 slots and a second won&apos;t fit: {occupancy}%. Always work it out for your own [architecture](architecture).</source>
        <translation>一个块占 32 个槽位，第二个就放不下了：{occupancy}%。一定要针对自己的[架构](architecture)来计算。</translation>
    </message>
    <message>
        <source>Choosing a block size</source>
        <translation>选择线程块大小</translation>
    </message>
    <message>
        <source>Start with occupancy</source>
        <translation>先看占用率</translation>
    </message>
    <message>
        <source>A good block size is a multiple of 32 that wastes few warp slots. The left plot shows occupancy for every size; click it to move the slider.</source>
        <translation>好的块大小是 32 的倍数，且很少浪费线程束槽位。左图给出每种大小的占用率；点击它即可移动滑块。</translation>
    </message>
    <message>
        <source>Find a block size that fills this SM.</source>
        <translation>找出一个能填满此 SM 的块大小。</translation>
    </message>
    <message>
        <source>Its warps must divide the 48 slots evenly, without needing more than the 16 block slots.</source>
        <translation>块的线程束数必须整除 48 个槽位，且所需的线程块槽位不超过 16 个。</translation>
    </message>
    <message>
        <source>Ask CUDA</source>
        <translation>问问 CUDA</translation>
    </message>
    <message>
        <source>CUDA&apos;s API suggests the largest size with the best occupancy. Several sizes usually tie. Among them, 128 to 256 is the usual choice: small blocks fill gaps better, and fewer warps wait at each [barrier](barrier).</source>
        <translation>CUDA 的 API 会建议占用率最高者中最大的块。通常有几种大小并列，一般选 128 到 256：小块更容易填补空档，在每个[屏障](barrier)处等待的线程束也更少。</translation>
    </message>
    <message>
        <source>Then measure</source>
        <translation>然后测量</translation>
    </message>
    <message>
        <source>Occupancy is only a means. Explore runs the kernel once for every block size. In this kernel each warp keeps re-reading its own data.</source>
        <translation>占用率只是手段。“探索”会对每种块大小各运行一次核函数。在这个核函数中，每个线程束反复读取自己的数据。</translation>
    </message>
    <message>
        <source>It must be</source>
        <translation>一定是</translation>
    </message>
    <message>
        <source>Not necessarily</source>
        <translation>不一定</translation>
    </message>
    <message>
        <source>Will the block size with the highest occupancy be the fastest?</source>
        <translation>占用率最高的块大小会是最快的吗？</translation>
    </message>
    <message>
        <source>Here a size with low occupancy wins, because fewer warps share the [L1 cache](l1). Click a dot to load that launch.</source>
        <translation>这里胜出的是占用率低的大小，因为共用 [L1 缓存](l1)的线程束更少。点击圆点可载入该启动。</translation>
    </message>
    <message>
        <source>Beat the default</source>
        <translation>胜过默认值</translation>
    </message>
    <message>
        <source>Times are [model time](model-time), so confirm a choice on real hardware.</source>
        <translation>这些时间是[模型时间](model-time)，所以选定后还要在真实硬件上确认。</translation>
    </message>
    <message>
        <source>Make this launch at least 1.2 times as fast.</source>
        <translation>让这次启动的速度至少达到 1.2 倍。</translation>
    </message>
    <message>
        <source>With tiny blocks, the block slots cap the number of warps, and their data stays in the cache.</source>
        <translation>块很小时，线程块槽位限制了线程束的数量，它们的数据就能留在缓存里。</translation>
    </message>
    <message>
        <source>Active, eligible, issued</source>
        <translation>活跃、就绪、发射</translation>
    </message>
    <message>
        <source>Three nested counts</source>
        <translation>三个层层包含的数</translation>
    </message>
    <message>
        <source>A warp on the SM is [active](active). If its next instruction could start now, it is also [eligible](eligible). If the scheduler picks it, it is [issued](issued).

Step with the full stop key, and watch the three bars.</source>
        <translation>位于 SM 上的线程束是[活跃](active)的。如果它的下一条指令现在就能启动，它还是[就绪](eligible)的。如果调度器选中它，它就被[发射](issued)。

用句点键单步执行，观察三个横条。</translation>
    </message>
    <message>
        <source>How many at once?</source>
        <translation>一次能发射几个？</translation>
    </message>
    <message>
        <source>This SM has one [scheduler](scheduler), and now all 64 of its warp slots are in use.</source>
        <translation>这个 SM 有一个[调度器](scheduler)，现在它的 64 个线程束槽位全部在用。</translation>
    </message>
    <message>
        <source>1</source>
        <translation>1</translation>
    </message>
    <message>
        <source>32</source>
        <translation>32</translation>
    </message>
    <message>
        <source>All that are eligible</source>
        <translation>所有就绪的</translation>
    </message>
    <message>
        <source>How many warps can issue in one cycle?</source>
        <translation>一个周期内能有几个线程束发射？</translation>
    </message>
    <message>
        <source>One per scheduler. The other eligible warps, in pale green, wait their turn. Recent GPUs have four schedulers per SM.</source>
        <translation>每个调度器一个。其他就绪线程束（浅绿色）等待轮到自己。较新的 GPU 每个 SM 有四个调度器。</translation>
    </message>
    <message>
        <source>Why warps stall</source>
        <translation>线程束为何停顿</translation>
    </message>
    <message>
        <source>An active warp that is not eligible is [stalled](stall). It waits for [memory](memory-stall), for an earlier result ([execution](execution-stall)), or for its next instruction ([fetch](fetch-stall)). Hover over a bar to see the instruction to blame.</source>
        <translation>活跃但未就绪的线程束处于[停顿](stall)状态。它在等待[内存](memory-stall)、先前的结果（[执行](execution-stall)）或下一条指令（[取指](fetch-stall)）。悬停在横条上，可看到造成停顿的指令。</translation>
    </message>
    <message>
        <source>Waiting for each other</source>
        <translation>互相等待</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>A barrier</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>取指</translation>
    </message>
    <message>
        <source>What will the warps with no work be stalled on?</source>
        <translation>没活可干的线程束会因什么而停顿？</translation>
    </message>
    <message>
        <source>They wait at the [barrier](barrier), in pink, until the block&apos;s last warp arrives.</source>
        <translation>它们在[屏障](barrier)处等待（粉色），直到块中最后一个线程束到达。</translation>
    </message>
    <message>
        <source>A full unit</source>
        <translation>单元已满</translation>
    </message>
    <message>
        <source>Here every load needs 32 cache lines, and the [load/store unit](load-store-unit) takes one a cycle. Warps that are ready but find their unit full are [throttled](throttled). More warps would not help.</source>
        <translation>这里每次加载需要 32 个缓存行，而[加载/存储单元](load-store-unit)每周期只处理一个。已准备好却遇到单元已满的线程束称为[受限](throttled)。增加线程束也无济于事。</translation>
    </message>
    <message>
        <source>Hiding latency</source>
        <translation>隐藏延迟</translation>
    </message>
    <message>
        <source>One warp alone</source>
        <translation>只有一个线程束</translation>
    </message>
    <message>
        <source>A load takes many cycles to come back: its [latency](latency). This SM runs a single warp at a time.</source>
        <translation>一次加载要很多周期才能返回，这就是它的[延迟](latency)。这个 SM 一次只运行一个线程束。</translation>
    </message>
    <message>
        <source>Under a third</source>
        <translation>不到三分之一</translation>
    </message>
    <message>
        <source>About two thirds</source>
        <translation>大约三分之二</translation>
    </message>
    <message>
        <source>Nearly all</source>
        <translation>几乎全部</translation>
    </message>
    <message>
        <source>How many of the issue slots will be used?</source>
        <translation>有多少发射槽会被用上？</translation>
    </message>
    <message>
        <source>Only {issue_slot_use}%. Whenever the warp waits, the [issue slot](issue-slot) is wasted.</source>
        <translation>只有 {issue_slot_use}%。线程束一等待，[发射槽](issue-slot)就被浪费。</translation>
    </message>
    <message>
        <source>Switching is free</source>
        <translation>切换没有开销</translation>
    </message>
    <message>
        <source>Now the SM holds four warps. When one stalls, the scheduler turns to another.</source>
        <translation>现在 SM 上有四个线程束。一个停顿时，调度器就转向另一个。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>没有代价</translation>
    </message>
    <message>
        <source>A few cycles, to save registers</source>
        <translation>几个周期，用于保存寄存器</translation>
    </message>
    <message>
        <source>What does a switch between warps cost?</source>
        <translation>在线程束之间切换的代价是什么？</translation>
    </message>
    <message>
        <source>Every resident warp keeps its own registers, so there is nothing to save. The same work is now {speedup} times as fast.</source>
        <translation>每个驻留线程束都保留自己的寄存器，所以无需保存任何东西。同样的工作现在速度是原来的 {speedup} 倍。</translation>
    </message>
    <message>
        <source>Fill the gaps</source>
        <translation>填满空档</translation>
    </message>
    <message>
        <source>No load has become faster. The waits just overlap with other warps&apos; work.</source>
        <translation>没有哪次加载变快了，只是等待与其他线程束的工作重叠了。</translation>
    </message>
    <message>
        <source>Get at least 85% of the issue slots used.</source>
        <translation>让发射槽利用率至少达到 85%。</translation>
    </message>
    <message>
        <source>More resident warps make it likelier that one is eligible.</source>
        <translation>驻留的线程束越多，就越可能有一个是就绪的。</translation>
    </message>
    <message>
        <source>Half full</source>
        <translation>半满</translation>
    </message>
    <message>
        <source>At 50% occupancy, {issue_slot_use}% of the issue slots are already used. Some warp is nearly always eligible.</source>
        <translation>占用率为 50% 时，已有 {issue_slot_use}% 的发射槽被用上。几乎总有线程束处于就绪状态。</translation>
    </message>
    <message>
        <source>Enough is enough</source>
        <translation>够用即可</translation>
    </message>
    <message>
        <source>Now we double the warps once more, to 100% occupancy.</source>
        <translation>现在把线程束再增加一倍，占用率达到 100%。</translation>
    </message>
    <message>
        <source>Twice as fast</source>
        <translation>快一倍</translation>
    </message>
    <message>
        <source>Hardly at all</source>
        <translation>几乎不变</translation>
    </message>
    <message>
        <source>How much faster than at 50% will it be?</source>
        <translation>会比 50% 时快多少？</translation>
    </message>
    <message>
        <source>It is {speedup} times as fast. Once the latency is hidden, more warps only queue.</source>
        <translation>速度是原来的 {speedup} 倍。延迟一旦被隐藏，更多的线程束只会排队。</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>分化</translation>
    </message>
    <message>
        <source>Two ways</source>
        <translation>两路分支</translation>
    </message>
    <message>
        <source>A warp runs one instruction at a time for all its [lanes](lane). In this kernel, even and odd threads take different sides of an `if`.</source>
        <translation>线程束每次为它的所有[通道](lane)执行一条指令。在这个核函数中，偶数线程和奇数线程走 `if` 的不同分支。</translation>
    </message>
    <message>
        <source>It runs both sides at once</source>
        <translation>同时执行两个分支</translation>
    </message>
    <message>
        <source>It runs one side, then the other</source>
        <translation>先执行一个分支，再执行另一个</translation>
    </message>
    <message>
        <source>It splits into two warps</source>
        <translation>变成两个线程束</translation>
    </message>
    <message>
        <source>What does the warp do?</source>
        <translation>线程束会怎么做？</translation>
    </message>
    <message>
        <source>That is [divergence](divergence): the sides take turns, each with the other lanes switched off.</source>
        <translation>这就是[分化](divergence)：两个分支轮流执行，每次都关闭其余通道。</translation>
    </message>
    <message>
        <source>Loops diverge too</source>
        <translation>循环也会分化</translation>
    </message>
    <message>
        <source>Here neighbouring threads loop 5, 4 and 3 times. The warp goes round until its last lane is done, and [warp efficiency](warp-efficiency) falls to {warp_efficiency}%.</source>
        <translation>这里相邻的线程分别循环 5、4、3 次。线程束要一直循环到最后一个通道完成，[线程束效率](warp-efficiency)降到 {warp_efficiency}%。</translation>
    </message>
    <message>
        <source>Thirty-two ways</source>
        <translation>三十二路分支</translation>
    </message>
    <message>
        <source>A `switch` can send every lane its own way. The plot shows time against the number of ways; drag **ways** to move along it.</source>
        <translation>`switch` 可以让每个通道各走一路。图中是时间与路数的关系；拖动 **ways** 可沿曲线移动。</translation>
    </message>
    <message>
        <source>16</source>
        <translation>16</translation>
    </message>
    <message>
        <source>With 32 ways, how many lanes work inside one case?</source>
        <translation>分成 32 路时，一个 case 里有几个通道在工作？</translation>
    </message>
    <message>
        <source>One. The cases run one after another, and over the whole kernel only {warp_efficiency}% of the lanes do work.</source>
        <translation>一个。各 case 依次执行，就整个核函数而言只有 {warp_efficiency}% 的通道在工作。</translation>
    </message>
    <message>
        <source>What the optimizer does</source>
        <translation>优化器做了什么</translation>
    </message>
    <message>
        <source>So far the code was compiled [as written](as-written). Here is the odd/even kernel again, optimized.</source>
        <translation>到目前为止，代码都是[按原样](as-written)编译的。这里还是那个奇偶核函数，但经过了优化。</translation>
    </message>
    <message>
        <source>How many of its 64 warps split now?</source>
        <translation>它的 64 个线程束中现在有几个会分化？</translation>
    </message>
    <message>
        <source>{split_warps}. The compiler works out both short sides and keeps one with a [select](select). Long sides remain branches.</source>
        <translation>{split_warps} 个。编译器把两个短分支都算出来，再用[选择指令](select)留下一个。长分支仍然是分支。</translation>
    </message>
    <message>
        <source>Remove the divergence</source>
        <translation>消除分化</translation>
    </message>
    <message>
        <source>Get a run in which no warp splits.</source>
        <translation>得到一次没有任何线程束分化的运行。</translation>
    </message>
    <message>
        <source>Before and after Volta</source>
        <translation>Volta 之前与之后</translation>
    </message>
    <message>
        <source>One program counter</source>
        <translation>一个程序计数器</translation>
    </message>
    <message>
        <source>Before Volta, a warp has one program counter and a [reconvergence stack](stack). A split pushes both sides, each with its lanes and the line where they rejoin. The top entry runs.

This block has only four threads, so you can follow each.</source>
        <translation>在 Volta 之前，线程束只有一个程序计数器和一个[重汇聚栈](stack)。分化时两个分支都入栈，各自带着所含通道和汇合的行。栈顶项运行。

这个块只有四个线程，便于逐个跟踪。</translation>
    </message>
    <message>
        <source>A lock within a warp</source>
        <translation>线程束内的锁</translation>
    </message>
    <message>
        <source>Four threads compete for a lock with an [atomic](atomic). One wins and leaves the loop; the others keep trying.</source>
        <translation>四个线程用[原子操作](atomic)争夺一把锁。一个获胜并离开循环，其余的继续尝试。</translation>
    </message>
    <message>
        <source>Each gets the lock in turn</source>
        <translation>每个线程依次得到锁</translation>
    </message>
    <message>
        <source>The kernel never ends</source>
        <translation>核函数永不结束</translation>
    </message>
    <message>
        <source>What happens before Volta?</source>
        <translation>在 Volta 之前会发生什么？</translation>
    </message>
    <message>
        <source>The winner waits at the end of the loop for the others, who wait for it to unlock: a [deadlock](deadlock).</source>
        <translation>获胜者在循环末尾等其他线程，而它们在等它解锁：这就是[死锁](deadlock)。</translation>
    </message>
    <message>
        <source>A program counter each</source>
        <translation>各有一个程序计数器</translation>
    </message>
    <message>
        <source>From Volta on there is [independent thread scheduling](independent). Here is the same lock.</source>
        <translation>从 Volta 起有了[独立线程调度](independent)。这里还是同一把锁。</translation>
    </message>
    <message>
        <source>What happens now?</source>
        <translation>现在会发生什么？</translation>
    </message>
    <message>
        <source>The spinning lanes yield, so the winner can go on and unlock.</source>
        <translation>自旋的通道会让位，获胜者得以继续并解锁。</translation>
    </message>
    <message>
        <source>What did not change</source>
        <translation>没有改变的地方</translation>
    </message>
    <message>
        <source>The odd/even kernel once more, with independent thread scheduling.</source>
        <translation>再看奇偶核函数，这次使用独立线程调度。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Do the two sides now run at the same time?</source>
        <translation>两个分支现在会同时运行吗？</translation>
    </message>
    <message>
        <source>A warp still issues one instruction at a time. Volta promises progress, not speed. Where lanes must be together, say so with `__syncwarp()`.</source>
        <translation>线程束仍然每次只发射一条指令。Volta 保证的是能够推进，而不是更快。需要通道会合的地方，请用 `__syncwarp()` 写明。</translation>
    </message>
    <message>
        <source>Two reductions</source>
        <translation>两种归约</translation>
    </message>
    <message>
        <source>Interleaved</source>
        <translation>交错式</translation>
    </message>
    <message>
        <source>A [reduction](reduction) sums 1024 values with 512 threads, halving the number at work in each round. In this version, every second thread works, then every fourth, and so on.</source>
        <translation>[归约](reduction)用 512 个线程对 1024 个值求和，每一轮工作的线程减半。在这个版本中，先是每两个线程有一个工作，然后每四个一个，依此类推。</translation>
    </message>
    <message>
        <source>How many of the 16 warps split at some point?</source>
        <translation>16 个线程束中有几个会在某个时刻分化？</translation>
    </message>
    <message>
        <source>All {split_warps}: each keeps a few working lanes for many rounds. Warp efficiency is {warp_efficiency}%.</source>
        <translation>全部 {split_warps} 个：每个都在很多轮里留着少数工作通道。线程束效率为 {warp_efficiency}%。</translation>
    </message>
    <message>
        <source>Packed</source>
        <translation>紧凑式</translation>
    </message>
    <message>
        <source>This version does the same additions, but the working threads are always the first ones: 256, then 128, and so on.</source>
        <translation>这个版本做同样多的加法，但工作的总是最前面的线程：先是 256 个，然后 128 个，依此类推。</translation>
    </message>
    <message>
        <source>Only {split_warps}, in the last rounds. Whole warps drop out together, and warp efficiency is {warp_efficiency}%.</source>
        <translation>只有 {split_warps} 个，发生在最后几轮。线程束整个地退出工作，线程束效率为 {warp_efficiency}%。</translation>
    </message>
    <message>
        <source>Interleaved, on a full chip</source>
        <translation>交错式，芯片满载</translation>
    </message>
    <message>
        <source>Now many blocks run the interleaved version, which takes {cycles} model cycles.</source>
        <translation>现在许多块运行交错式版本，共用 {cycles} 个模型周期。</translation>
    </message>
    <message>
        <source>Packed, on a full chip</source>
        <translation>紧凑式，芯片满载</translation>
    </message>
    <message>
        <source>The packed version adds up the same numbers.</source>
        <translation>紧凑式版本对同样的数求和。</translation>
    </message>
    <message>
        <source>They take equally long</source>
        <translation>两者一样快</translation>
    </message>
    <message>
        <source>Which is faster?</source>
        <translation>哪个更快？</translation>
    </message>
    <message>
        <source>Packed is {speedup} times as fast. An instruction takes one issue slot whether 1 lane works or 32, and idle warps skip the addition.</source>
        <translation>紧凑式的速度是 {speedup} 倍。无论 1 个还是 32 个通道工作，一条指令都占一个发射槽，而空闲的线程束会跳过加法。</translation>
    </message>
    <message>
        <source>Coalescing and bank conflicts</source>
        <translation>合并访问与存储体冲突</translation>
    </message>
    <message>
        <source>Neighbours together</source>
        <translation>相邻通道读相邻数据</translation>
    </message>
    <message>
        <source>Memory is fetched in [cache lines](cache-line) of 128 bytes. A warp&apos;s accesses to one line are merged, or [coalesced](coalescing). Here lane i reads float i, and a float has 4 bytes.</source>
        <translation>内存以 128 字节的[缓存行](cache-line)为单位读取。线程束对同一行的访问会被[合并](coalescing)。这里通道 i 读取第 i 个浮点数，每个浮点数占 4 字节。</translation>
    </message>
    <message>
        <source>How many cache lines does one warp&apos;s load touch?</source>
        <translation>一个线程束的一次加载涉及几个缓存行？</translation>
    </message>
    <message>
        <source>A stride</source>
        <translation>带步长的访问</translation>
    </message>
    <message>
        <source>Now lane i reads float 8 × i.</source>
        <translation>现在通道 i 读取第 8 × i 个浮点数。</translation>
    </message>
    <message>
        <source>It touches {cache_lines}, and uses an eighth of their bytes. The kernel runs at {speedup} times its former speed.</source>
        <translation>涉及 {cache_lines} 个，只用到其中八分之一的字节。核函数的速度只有原来的 {speedup} 倍。</translation>
    </message>
    <message>
        <source>Off by a little</source>
        <translation>稍有偏移</translation>
    </message>
    <message>
        <source>Neighbours again, but lane i reads float i + 8.</source>
        <translation>又是相邻访问，但通道 i 读取第 i + 8 个浮点数。</translation>
    </message>
    <message>
        <source>It straddles {cache_lines} lines, though it needs only four of their [sectors](sector). That costs far less than a stride.</source>
        <translation>它跨越 {cache_lines} 个缓存行，但只需要其中四个[扇区](sector)。这比带步长的访问代价小得多。</translation>
    </message>
    <message>
        <source>Banks</source>
        <translation>存储体</translation>
    </message>
    <message>
        <source>Shared memory is split into 32 [banks](bank): word k lies in bank k mod 32. A bank serves one word in each pass.</source>
        <translation>共享内存分为 32 个[存储体](bank)：第 k 个字位于存储体 k mod 32。每个存储体每趟提供一个字。</translation>
    </message>
    <message>
        <source>Lane i reads word 4 × i. How many passes does that take?</source>
        <translation>通道 i 读取第 4 × i 个字。这需要几趟？</translation>
    </message>
    <message>
        <source>Only every fourth bank is used, by {bank_passes} lanes each.</source>
        <translation>每四个存储体只用到一个，各被 {bank_passes} 个通道访问。</translation>
    </message>
    <message>
        <source>Reading a column</source>
        <translation>读取一列</translation>
    </message>
    <message>
        <source>A column of a table that is 32 words wide has a stride of 32, so all lanes hit one bank.</source>
        <translation>宽 32 个字的表，其一列的步长是 32，所以所有通道都落在同一个存储体上。</translation>
    </message>
    <message>
        <source>Change **stride** a little, so that one pass is enough.</source>
        <translation>稍微改变 **stride**，使一趟就够。</translation>
    </message>
    <message>
        <source>Any odd stride spreads the lanes over all banks. That is why tiles are often padded to 33 columns.</source>
        <translation>任何奇数步长都会把通道分散到所有存储体。这就是分块常被填充到 33 列的原因。</translation>
    </message>
    <message>
        <source>Warp schedulers</source>
        <translation>线程束调度器</translation>
    </message>
    <message>
        <source>Equal progress</source>
        <translation>齐头并进</translation>
    </message>
    <message>
        <source>[Loose round-robin](lrr) gives every ready warp a turn. So all warps advance together, and all reach their loads at about the same time.</source>
        <translation>[松散轮询](lrr)让每个就绪线程束都轮到一次。于是所有线程束一起前进，并几乎同时执行到加载指令。</translation>
    </message>
    <message>
        <source>Running ahead</source>
        <translation>抢先前进</translation>
    </message>
    <message>
        <source>[Greedy, then oldest](gto) stays with one warp until it stalls, and then prefers the oldest.</source>
        <translation>[贪心再最老](gto)一直执行同一线程束，直到它停顿，然后优先选最老的。</translation>
    </message>
    <message>
        <source>No: the old ones pull ahead</source>
        <translation>不会：老的会跑到前面</translation>
    </message>
    <message>
        <source>Will the warps still advance together?</source>
        <translation>线程束还会一起前进吗？</translation>
    </message>
    <message>
        <source>They spread out, so some compute while others load. [Two-level](two-level) scheduling does that with groups of warps; try it.</source>
        <translation>它们会拉开距离，一些在计算，另一些在加载。[两级](two-level)调度以线程束组为单位做到这一点，不妨试试。</translation>
    </message>
    <message>
        <source>Locality</source>
        <translation>局部性</translation>
    </message>
    <message>
        <source>In this kernel each thread keeps re-reading its own row of a table. With equal turns, 47 other warps load theirs in between and push it out of the [L1 cache](l1). {l1_miss_rate}% of the loads miss: the cache is [thrashing](thrashing).</source>
        <translation>在这个核函数中，每个线程反复读取表中自己的那一行。若机会均等，其间另外 47 个线程束会加载各自的行，把它挤出 [L1 缓存](l1)。{l1_miss_rate}% 的加载未命中：缓存在[抖动](thrashing)。</translation>
    </message>
    <message>
        <source>Unfair on purpose</source>
        <translation>有意不公平</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>更快</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>更慢</translation>
    </message>
    <message>
        <source>With fewer warps allowed to load, will the kernel be faster or slower?</source>
        <translation>允许加载的线程束变少后，核函数会更快还是更慢？</translation>
    </message>
    <message>
        <source>It is {speedup} times as fast, as misses fall to {l1_miss_rate}%. Equal progress and locality pull in opposite directions.</source>
        <translation>未命中率降到 {l1_miss_rate}%，速度是原来的 {speedup} 倍。齐头并进与局部性是相互矛盾的。</translation>
    </message>
    <message>
        <source>Streams and Hyper-Q</source>
        <translation>流与 Hyper-Q</translation>
    </message>
    <message>
        <source>One stream</source>
        <translation>一个流</translation>
    </message>
    <message>
        <source>Four small kernels are launched into one [stream](stream). Each needs only a sixth of the GPU.</source>
        <translation>四个小核函数被提交到同一个[流](stream)中。每个只需要 GPU 的六分之一。</translation>
    </message>
    <message>
        <source>How many of the kernels run at once, at most?</source>
        <translation>最多有几个核函数同时运行？</translation>
    </message>
    <message>
        <source>Just {kernels_at_once}. A stream keeps its order, since each kernel may need the results of the one before.</source>
        <translation>只有 {kernels_at_once} 个。流保持顺序，因为每个核函数都可能需要前一个的结果。</translation>
    </message>
    <message>
        <source>Two streams, one queue</source>
        <translation>两个流，一个队列</translation>
    </message>
    <message>
        <source>Now the first two go into stream 0 and the last two into stream 1. Fermi feeds all streams through one hardware queue, in launch order.</source>
        <translation>现在前两个进入流 0，后两个进入流 1。Fermi 让所有流按启动顺序通过同一个硬件队列。</translation>
    </message>
    <message>
        <source>Does stream 1 start together with stream 0?</source>
        <translation>流 1 会与流 0 同时开始吗？</translation>
    </message>
    <message>
        <source>Its first kernel is stuck in the queue behind stream 0&apos;s second, which must wait. That is a false dependency.</source>
        <translation>它的第一个核函数在队列中被流 0 的第二个挡住，而后者必须等待。这是一种伪依赖。</translation>
    </message>
    <message>
        <source>Hyper-Q</source>
        <translation>Hyper-Q</translation>
    </message>
    <message>
        <source>With [Hyper-Q](hyper-q) there are 32 hardware queues, so each stream can have its own.</source>
        <translation>有了 [Hyper-Q](hyper-q)，硬件队列有 32 个，每个流都可以独占一个。</translation>
    </message>
    <message>
        <source>Both start at once, and the whole job is {speedup} times as fast as with one queue.</source>
        <translation>两者同时开始，整体速度是单队列时的 {speedup} 倍。</translation>
    </message>
    <message>
        <source>Four streams</source>
        <translation>四个流</translation>
    </message>
    <message>
        <source>Each kernel now has a stream of its own. Overlap helps only while a single kernel leaves the GPU part empty.</source>
        <translation>现在每个核函数都有自己的流。只有单个核函数填不满 GPU 时，重叠才有帮助。</translation>
    </message>
    <message>
        <source>All {kernels_at_once}: their blocks share the SMs.</source>
        <translation>全部 {kernels_at_once} 个：它们的块共用各个 SM。</translation>
    </message>
    <message>
        <source>When fewer blocks are faster</source>
        <translation>块少反而更快</translation>
    </message>
    <message>
        <source>A crowded cache</source>
        <translation>拥挤的缓存</translation>
    </message>
    <message>
        <source>Each thread here walks along its own row of a table. With 6 blocks on each SM the rows don&apos;t fit the [L1 cache](l1), and {l1_miss_rate}% of the loads miss.</source>
        <translation>这里每个线程遍历表中自己的那一行。每个 SM 有 6 个块时，[L1 缓存](l1)装不下这些行，{l1_miss_rate}% 的加载未命中。</translation>
    </message>
    <message>
        <source>Leave the SM emptier</source>
        <translation>让 SM 空一些</translation>
    </message>
    <message>
        <source>Now each SM may hold only 1 block.</source>
        <translation>现在每个 SM 只允许容纳 1 个块。</translation>
    </message>
    <message>
        <source>With a sixth of the warps, will the kernel be faster or slower?</source>
        <translation>线程束只剩六分之一，核函数会更快还是更慢？</translation>
    </message>
    <message>
        <source>It is {speedup} times as fast, since only {l1_miss_rate}% of the loads miss. Limiting blocks on purpose is called [CTA throttling](throttling).</source>
        <translation>只有 {l1_miss_rate}% 的加载未命中，速度是原来的 {speedup} 倍。有意限制块数称为 [CTA 节流](throttling)。</translation>
    </message>
    <message>
        <source>The best count differs from kernel to kernel, so [DYNCTA](dyncta) finds it during the run. Each SM starts half full, and counts the cycles in which its memory pipeline is blocked.</source>
        <translation>最佳块数因核函数而异，所以 [DYNCTA](dyncta) 在运行中寻找它。每个 SM 从半满开始，统计访存流水线被阻塞的周期数。</translation>
    </message>
    <message>
        <source>It adds a block</source>
        <translation>增加一个块</translation>
    </message>
    <message>
        <source>It pauses a block</source>
        <translation>暂停一个块</translation>
    </message>
    <message>
        <source>What does an SM do when that count is high?</source>
        <translation>这个计数很高时，SM 会怎么做？</translation>
    </message>
    <message>
        <source>It [pauses](paused) its newest block. The [block target](block-target) settles near {block_target}.</source>
        <translation>它[暂停](paused)最新的块。[目标块数](block-target)稳定在 {block_target} 附近。</translation>
    </message>
    <message>
        <source>The second signal: idle cycles</source>
        <translation>第二个信号：空闲周期</translation>
    </message>
    <message>
        <source>Up to 6 blocks fit. Where will the block target settle?</source>
        <translation>最多可容纳 6 个块。目标块数会稳定在多少？</translation>
    </message>
    <message>
        <source>At {block_target}. With no pressure on memory, nothing is gained by holding back.</source>
        <translation>稳定在 {block_target}。内存没有压力，限制块数就没有好处。</translation>
    </message>
    <message>
        <source>Equalizer</source>
        <translation>Equalizer</translation>
    </message>
    <message>
        <source>An epoch</source>
        <translation>一个时段</translation>
    </message>
    <message>
        <source>[Equalizer](equalizer) tunes blocks and [clocks](clock) while a kernel runs. For one [epoch](epoch), each SM counts what its warps are doing. The first rule that holds gives the kernel&apos;s class, and the goal picks the action. Step through the five stages.</source>
        <translation>[Equalizer](equalizer) 在核函数运行期间调节块数和[频率](clock)。在一个[时段](epoch)内，每个 SM 统计其线程束在做什么。第一条成立的规则给出核函数的类别，目标决定动作。请单步走完五个阶段。</translation>
    </message>
    <message>
        <source>Compute-intensive, for speed</source>
        <translation>计算密集型，追求速度</translation>
    </message>
    <message>
        <source>Many warps are ready for the [ALU](alu) and can&apos;t get a turn: the kernel is [compute-intensive](compute-intensive).</source>
        <translation>许多线程束已准备好使用 [ALU](alu) 却轮不到：这个核函数是[计算密集型](compute-intensive)的。</translation>
    </message>
    <message>
        <source>Core clock up</source>
        <translation>提高核心频率</translation>
    </message>
    <message>
        <source>Memory clock up</source>
        <translation>提高内存频率</translation>
    </message>
    <message>
        <source>Core clock down</source>
        <translation>降低核心频率</translation>
    </message>
    <message>
        <source>Memory clock down</source>
        <translation>降低内存频率</translation>
    </message>
    <message>
        <source>What does performance mode do?</source>
        <translation>性能模式会怎么做？</translation>
    </message>
    <message>
        <source>It speeds up the bottleneck, and nothing else.</source>
        <translation>它只加快瓶颈，别的不动。</translation>
    </message>
    <message>
        <source>Compute-intensive, for energy</source>
        <translation>计算密集型，追求节能</translation>
    </message>
    <message>
        <source>The same kernel, but now the goal is to save energy without losing time.</source>
        <translation>同一个核函数，但现在的目标是在不损失时间的前提下节能。</translation>
    </message>
    <message>
        <source>What does energy mode do?</source>
        <translation>节能模式会怎么做？</translation>
    </message>
    <message>
        <source>It slows the part that has slack. The kernel hardly uses memory, so it hardly notices.</source>
        <translation>它放慢有余量的部分。这个核函数几乎不访存，所以几乎不受影响。</translation>
    </message>
    <message>
        <source>Memory-intensive, for speed</source>
        <translation>访存密集型，追求速度</translation>
    </message>
    <message>
        <source>A few warps always queue for memory, whose [bandwidth](bandwidth) is used up: the kernel is [memory-intensive](memory-intensive).</source>
        <translation>总有几个线程束在排队访存，[带宽](bandwidth)已经用尽：这个核函数是[访存密集型](memory-intensive)的。</translation>
    </message>
    <message>
        <source>Faster memory moves more bytes. A faster core would only wait longer.</source>
        <translation>更快的内存能传输更多字节。更快的核心只会等得更久。</translation>
    </message>
    <message>
        <source>Memory-intensive, for energy</source>
        <translation>访存密集型，追求节能</translation>
    </message>
    <message>
        <source>The core has slack here. Its voltage falls with its clock, and energy with the square of the voltage.</source>
        <translation>这里核心有余量。电压随频率下降，而能耗随电压的平方下降。</translation>
    </message>
    <message>
        <source>Cache-sensitive, for energy</source>
        <translation>缓存敏感型，追求节能</translation>
    </message>
    <message>
        <source>Cache-sensitive, for speed</source>
        <translation>缓存敏感型，追求速度</translation>
    </message>
    <message>
        <source>Performance mode pauses blocks too, and votes to raise the memory clock. Compare the solid lines with the dashed ones, which have no policy.</source>
        <translation>性能模式同样暂停线程块，并投票提高内存频率。请对比实线与表示无策略的虚线。</translation>
    </message>
    <message>
        <source>Unsaturated</source>
        <translation>未饱和型</translation>
    </message>
    <message>
        <source>Most warps wait for data, but no unit is full: the kernel is [unsaturated](unsaturated). It starts with one block per SM. Energy mode would change nothing.</source>
        <translation>多数线程束在等数据，但没有单元满载：这个核函数是[未饱和型](unsaturated)的。它从每个 SM 一个块开始。节能模式不会做任何改变。</translation>
    </message>
    <message>
        <source>It adds blocks</source>
        <translation>增加线程块</translation>
    </message>
    <message>
        <source>It raises both clocks</source>
        <translation>同时提高两种频率</translation>
    </message>
    <message>
        <source>Why a vote?</source>
        <translation>为什么要投票？</translation>
    </message>
    <message>
        <source>A GPU runs one small function, a [kernel](kernel), thousands of times at once. Each of those runs is a [thread](thread). Here each thread adds one pair of numbers.

Every cell is a thread. Hover over one. Blue words open the glossary.</source>
        <translation>GPU 把一个小函数，即[核函数](kernel)，同时运行成千上万遍。每一遍就是一个[线程](thread)。这里每个线程把一对数相加。

每个方格是一个线程，把鼠标悬停在上面试试。蓝色词语可打开术语表。</translation>
    </message>
    <message>
        <source>A warp has 32 threads.</source>
        <translation>一个线程束有 32 个线程。</translation>
    </message>
    <message>
        <source>In each [cycle](cycle), the SM&apos;s [scheduler](scheduler) picks one warp that is ready and starts its next instruction. While one warp waits for memory, another can run.

Space pauses, and the full stop key steps.</source>
        <translation>每个[周期](cycle)，SM 的[调度器](scheduler)挑选一个就绪的线程束，启动它的下一条指令。一个线程束等待内存时，另一个可以运行。

空格键暂停，句点键单步。</translation>
    </message>
    <message>
        <source>Which bar is full?</source>
        <translation>哪一条已满？</translation>
    </message>
    <message>
        <source>Divide by 32, and round up.</source>
        <translation>除以 32，再向上取整。</translation>
    </message>
    <message>
        <source>Which threads have the IDs 0 to 31?</source>
        <translation>哪些线程的 ID 是 0 到 31？</translation>
    </message>
    <message>
        <source>How many threads come before block 1?</source>
        <translation>块 1 之前有多少个线程？</translation>
    </message>
    <message>
        <source>Divide, and round up.</source>
        <translation>相除，再向上取整。</translation>
    </message>
    <message>
        <source>How many blocks does the whole chip hold?</source>
        <translation>整个芯片能容纳多少个块？</translation>
    </message>
    <message>
        <source>CUDA does not say in which order blocks run, or where. This run is shuffled. Its result is the same only because its blocks share no data: with a [race](race), it could differ.</source>
        <translation>CUDA 不规定块以何种顺序、在何处运行。这次运行已被打乱。结果相同只是因为各块不共享数据：若有[竞争](race)，结果就可能不同。</translation>
    </message>
    <message>
        <source>Is block 39 running yet?</source>
        <translation>块 39 已经在运行了吗？</translation>
    </message>
    <message>
        <source>Why isn&apos;t a running block normally swapped out for a waiting one?</source>
        <translation>为什么通常不把运行中的块换成等待中的块？</translation>
    </message>
    <message>
        <source>Add up what the blocks of one SM hold.</source>
        <translation>把一个 SM 上各块持有的状态加起来。</translation>
    </message>
    <message>
        <source>The blocks on this SM hold {state_kib} KiB. Newer GPUs can save and restore that for urgent work, but at a price: see the lesson on preemption.</source>
        <translation>此 SM 上的块持有 {state_kib} KiB。较新的 GPU 可以为紧急任务保存并恢复这些状态，但有代价：见关于抢占的课程。</translation>
    </message>
    <message>
        <source>How many warp slots does one block take?</source>
        <translation>一个块占多少个线程束槽位？</translation>
    </message>
    <message>
        <source>There are only 32 block slots.</source>
        <translation>块槽位只有 32 个。</translation>
    </message>
    <message>
        <source>How many registers does one block take?</source>
        <translation>一个块占多少个寄存器？</translation>
    </message>
    <message>
        <source>The SM has 48 KiB.</source>
        <translation>该 SM 有 48 KiB。</translation>
    </message>
    <message>
        <source>Six blocks must fit under both limits.</source>
        <translation>六个块必须同时满足两个限制。</translation>
    </message>
    <message>
        <source>Only whole blocks count.</source>
        <translation>只有完整的块才算数。</translation>
    </message>
    <message>
        <source>Round a warp&apos;s registers up to a multiple of 256.</source>
        <translation>把线程束的寄存器数向上取整为 256 的倍数。</translation>
    </message>
    <message>
        <source>This SM has 48 warp slots.</source>
        <translation>此 SM 有 48 个线程束槽位。</translation>
    </message>
    <message>
        <source>All of an SM&apos;s warps share one small cache.</source>
        <translation>一个 SM 的所有线程束共用一个小缓存。</translation>
    </message>
    <message>
        <source>Try the lowest dot.</source>
        <translation>试试最低的那个点。</translation>
    </message>
    <message>
        <source>Count the schedulers.</source>
        <translation>数一数调度器。</translation>
    </message>
    <message>
        <source>In this kernel only a block&apos;s first warp has work to do before `__syncthreads()`.</source>
        <translation>在此内核中，`__syncthreads()` 之前只有块的第一个线程束有工作。</translation>
    </message>
    <message>
        <source>What does `__syncthreads()` do?</source>
        <translation>`__syncthreads()` 的作用是什么？</translation>
    </message>
    <message>
        <source>What can the scheduler do while the load is out?</source>
        <translation>加载尚未返回时，调度器能做什么？</translation>
    </message>
    <message>
        <source>Where are a waiting warp&apos;s registers?</source>
        <translation>等待中的线程束的寄存器在哪里？</translation>
    </message>
    <message>
        <source>Shared memory keeps further warps out.</source>
        <translation>共享内存使更多线程束无法进入。</translation>
    </message>
    <message>
        <source>How many issue slots were still free?</source>
        <translation>还有多少发射槽空闲？</translation>
    </message>
    <message>
        <source>A warp issues one instruction at a time.</source>
        <translation>线程束一次只发射一条指令。</translation>
    </message>
    <message>
        <source>How many lanes choose each case?</source>
        <translation>每种情况各有多少通道选择？</translation>
    </message>
    <message>
        <source>Does so short an `if` need a branch?</source>
        <translation>这么短的 `if` 需要分支吗？</translation>
    </message>
    <message>
        <source>Choose **Code** and get rid of the branch, or let the optimizer do it. The results must stay the same.</source>
        <translation>选择**代码**并消除分支，或交给优化器去做。结果必须保持不变。</translation>
    </message>
    <message>
        <source>With `odd = i % 2`, one formula can serve both sides.</source>
        <translation>有了 `odd = i % 2`，一个公式就能兼顾两侧。</translation>
    </message>
    <message>
        <source>`x * (3 + 2 * odd) + 1 - 3 * odd` needs no branch. Another way is to order the data so that each warp agrees.</source>
        <translation>`x * (3 + 2 * odd) + 1 - 3 * odd` 不需要分支。另一种办法是重排数据，使每个线程束内部一致。</translation>
    </message>
    <message>
        <source>Where does the winner wait for the others?</source>
        <translation>获胜者在哪里等待其他线程？</translation>
    </message>
    <message>
        <source>Can the winner now go on alone?</source>
        <translation>现在获胜者能独自继续吗？</translation>
    </message>
    <message>
        <source>Which warps hold both working and idle threads?</source>
        <translation>哪些线程束同时含有工作和空闲的线程？</translation>
    </message>
    <message>
        <source>How many warps issue the addition in each round?</source>
        <translation>每一轮有多少线程束发射加法？</translation>
    </message>
    <message>
        <source>How many bytes do the 32 lanes read?</source>
        <translation>32 个通道共读取多少字节？</translation>
    </message>
    <message>
        <source>32 × 4 bytes fill exactly {cache_lines}. The marked card maps lanes onto lines.</source>
        <translation>32 × 4 字节恰好填满 {cache_lines} 个。标出的卡片显示通道与缓存行的对应。</translation>
    </message>
    <message>
        <source>How many lanes fall into one line?</source>
        <translation>一个缓存行里有多少个通道？</translation>
    </message>
    <message>
        <source>Where does the last lane read?</source>
        <translation>最后一个通道读取哪里？</translation>
    </message>
    <message>
        <source>Which lanes share bank 0?</source>
        <translation>哪些通道共用存储体 0？</translation>
    </message>
    <message>
        <source>Each lane needs a bank of its own.</source>
        <translation>每个通道都需要自己的存储体。</translation>
    </message>
    <message>
        <source>Who gets the slot when several are ready?</source>
        <translation>多个就绪时，谁得到发射槽？</translation>
    </message>
    <message>
        <source>[CCWS](ccws) notices warps that lose their data, and lets them finish while the others&apos; loads are [held back](held-back).</source>
        <translation>[CCWS](ccws) 发现丢失数据的线程束，让它们先完成，其他线程束的加载则[被暂缓](held-back)。</translation>
    </message>
    <message>
        <source>What happens to the misses?</source>
        <translation>未命中会怎样变化？</translation>
    </message>
    <message>
        <source>A stream keeps its order.</source>
        <translation>流保持其顺序。</translation>
    </message>
    <message>
        <source>What stands ahead of it in the queue?</source>
        <translation>队列中排在它前面的是什么？</translation>
    </message>
    <message>
        <source>Each kernel needs only a sixth of the GPU.</source>
        <translation>每个内核只需要 GPU 的六分之一。</translation>
    </message>
    <message>
        <source>Watching the memory delay</source>
        <translation>观察内存延迟</translation>
    </message>
    <message>
        <source>Would more warps unblock memory?</source>
        <translation>更多线程束能疏通内存吗？</translation>
    </message>
    <message>
        <source>When memory keeps up</source>
        <translation>当内存跟得上时</translation>
    </message>
    <message>
        <source>While that count stays low, the SM takes another block. This kernel mostly does arithmetic.</source>
        <translation>只要该计数保持较低，SM 就再接收一个块。此内核主要做算术运算。</translation>
    </message>
    <message>
        <source>Does anything hold it back?</source>
        <translation>有什么在拖累它吗？</translation>
    </message>
    <message>
        <source>An SM also counts the cycles in which it has nothing to do. Here the warps mostly await data, so that count is high, and the SM takes more blocks to hide the waiting.</source>
        <translation>SM 还统计自己无事可做的周期。这里线程束大多在等待数据，所以该计数很高，SM 便接收更多的块来隐藏等待。</translation>
    </message>
    <message>
        <source>Which part is the bottleneck?</source>
        <translation>哪个部分是瓶颈？</translation>
    </message>
    <message>
        <source>Which part has slack?</source>
        <translation>哪个部分有余量？</translation>
    </message>
    <message>
        <source>More warps wait on memory than one block holds, and the goal is to save energy.</source>
        <translation>等待内存的线程束多于一个块所含的数量，而目标是节能。</translation>
    </message>
    <message>
        <source>The SM runs a block fewer</source>
        <translation>SM 少运行一个块</translation>
    </message>
    <message>
        <source>The SM runs a block more</source>
        <translation>SM 多运行一个块</translation>
    </message>
    <message>
        <source>Nothing changes</source>
        <translation>没有变化</translation>
    </message>
    <message>
        <source>What happens?</source>
        <translation>会发生什么？</translation>
    </message>
    <message>
        <source>Do those warps get any work done?</source>
        <translation>这些线程束完成了任何工作吗？</translation>
    </message>
    <message>
        <source>A block fewer: it would only wait, and pausing it frees cache. The kernel is [cache-sensitive](cache-sensitive). Our model also votes to lower the core clock.</source>
        <translation>少一个块：它只会等待，暂停它可以腾出缓存。此内核属于[缓存敏感型](cache-sensitive)。我们的模型还会投票降低核心时钟。</translation>
    </message>
    <message>
        <source>What hides latency?</source>
        <translation>什么能隐藏延迟？</translation>
    </message>
    <message>
        <source>More warps hide the waiting, and the clocks stay as they are. The dashed run, with no policy, is faster still: it starts full, while this one must climb from one block.</source>
        <translation>更多线程束隐藏了等待，时钟保持不变。虚线表示的无策略运行更快：它一开始就是满的，而这次运行要从一个块逐步增加。</translation>
    </message>
    <message>
        <source>Ten SMs run blocks that compute, and five run blocks that stream. Each sets its own block count, but all share one core clock and one memory clock.</source>
        <translation>十个 SM 运行计算型的块，五个运行流式访存的块。各 SM 自行决定块数，但共用一个核心时钟和一个内存时钟。</translation>
    </message>
    <message>
        <source>Each SM gets the clocks it wants</source>
        <translation>每个 SM 都得到自己想要的时钟</translation>
    </message>
    <message>
        <source>A clock moves when more than half agree.</source>
        <translation>超过半数同意时，时钟才会调整。</translation>
    </message>
    <message>
        <source>The majority wins, and {outvoted} SMs are outvoted. Lower **computing** to turn the vote.</source>
        <translation>多数获胜，{outvoted} 个 SM 被否决。调低 **computing** 可扭转投票结果。</translation>
    </message>
    <message>
        <source>A change of class</source>
        <translation>类别的变化</translation>
    </message>
    <message>
        <source>This kernel changes class midway. The table shows every class and goal.</source>
        <translation>此内核中途改变类别。表格列出了所有类别和目标。</translation>
    </message>
    <message>
        <source>Two readings of &quot;waiting&quot;</source>
        <translation>“等待”的两种理解</translation>
    </message>
    <message>
        <source>So far, warps waited on memory when they queued to *send* an access. This run counts those that await *data* instead, on the unsaturated kernel.</source>
        <translation>此前，线程束排队*发送*访问才算等待内存。这次运行改为统计等待*数据*的线程束，使用的是未饱和的内核。</translation>
    </message>
    <message>
        <source>It pauses blocks that were hiding latency</source>
        <translation>它暂停了原本在隐藏延迟的块</translation>
    </message>
    <message>
        <source>It keeps all its blocks</source>
        <translation>它保留所有的块</translation>
    </message>
    <message>
        <source>Nearly every warp here awaits data.</source>
        <translation>这里几乎每个线程束都在等待数据。</translation>
    </message>
    <message>
        <source>The target falls to about {block_target}, and the kernel slows down. That is why our model counts the queue.</source>
        <translation>目标降到约 {block_target}，内核随之变慢。因此我们的模型统计的是队列。</translation>
    </message>
    <message>
        <source>Preemption</source>
        <translation>抢占</translation>
    </message>
    <message>
        <source>An urgent kernel</source>
        <translation>一个紧急内核</translation>
    </message>
    <message>
        <source>What must be saved</source>
        <translation>必须保存什么</translation>
    </message>
    <message>
        <source>A KiB has 1024 bytes.</source>
        <translation>1 KiB 是 1024 字节。</translation>
    </message>
    <message>
        <source>Short blocks</source>
        <translation>短的块</translation>
    </message>
    <message>
        <source>Saving them</source>
        <translation>保存它们</translation>
    </message>
    <message>
        <source>Long blocks</source>
        <translation>长的块</translation>
    </message>
    <message>
        <source>Other ways to form warps</source>
        <translation>组成线程束的其他方式</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>按顺序</translation>
    </message>
    <message>
        <source>A GPU puts consecutive threads into a warp. Here even and odd threads take different sides, so all {split_warps} warps split.</source>
        <translation>GPU 把连续的线程组成线程束。这里偶数和奇数线程走不同分支，所以全部 {split_warps} 个线程束都分化。</translation>
    </message>
    <message>
        <source>Regrouped</source>
        <translation>重新分组</translation>
    </message>
    <message>
        <source>Do the lanes of a warp still disagree?</source>
        <translation>同一线程束的通道还有分歧吗？</translation>
    </message>
    <message>
        <source>{split_warps}. Warp efficiency is {warp_efficiency}%.</source>
        <translation>{split_warps}。线程束效率为 {warp_efficiency}%。</translation>
    </message>
    <message>
        <source>The price</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>The lanes of a warp now read every second element, of 4 bytes each.</source>
        <translation>现在线程束的各通道隔一个元素读一个，每个 4 字节。</translation>
    </message>
    <message>
        <source>How far apart are the first lane and the last?</source>
        <translation>第一个和最后一个通道相距多远？</translation>
    </message>
    <message>
        <source>{cache_lines}, and half of each goes unused. In order it was one.</source>
        <translation>{cache_lines} 个，且每个都有一半未用。按顺序时只需一个。</translation>
    </message>
    <message>
        <source>No free lunch</source>
        <translation>没有免费的午餐</translation>
    </message>
    <message>
        <source>Memory and the roofline</source>
        <translation>内存与屋顶线</translation>
    </message>
    <message>
        <source>Down a column</source>
        <translation>沿列向下</translation>
    </message>
    <message>
        <source>A transpose reads along the rows of one matrix and writes down the columns of another. Each row here has 256 floats.</source>
        <translation>转置沿一个矩阵的行读取，沿另一个矩阵的列写入。这里每行有 256 个浮点数。</translation>
    </message>
    <message>
        <source>How many [cache lines](cache-line) does one warp&apos;s store touch?</source>
        <translation>一个线程束的一次存储涉及多少个[缓存行](cache-line)？</translation>
    </message>
    <message>
        <source>How far apart do two neighbouring lanes write?</source>
        <translation>相邻两个通道写入的位置相距多远？</translation>
    </message>
    <message>
        <source>{cache_lines}: one for each lane. Most of each [sector](sector) is moved for nothing.</source>
        <translation>{cache_lines} 个：每个通道一个。每个[扇区](sector)的大部分都白白传输了。</translation>
    </message>
    <message>
        <source>Through a tile</source>
        <translation>经过分块</translation>
    </message>
    <message>
        <source>Now each block turns a tile of 32×32 floats in shared memory, and both global accesses run along rows.</source>
        <translation>现在每个块在共享内存中翻转 32×32 个浮点数的分块，两次全局访问都沿行进行。</translation>
    </message>
    <message>
        <source>How many passes does it take to read a column of the tile?</source>
        <translation>读取分块的一列需要多少轮？</translation>
    </message>
    <message>
        <source>{bank_passes}, since the whole column lies in one [bank](bank).</source>
        <translation>{bank_passes} 轮，因为整列位于同一个[存储体](bank)。</translation>
    </message>
    <message>
        <source>Padded</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>A spare word in each row spreads a column over all banks. This is {speedup} times as fast as the plain tile.</source>
        <translation>每行多出的一个字使一列分散到所有存储体。速度是普通分块的 {speedup} 倍。</translation>
    </message>
    <message>
        <source>The roofline</source>
        <translation>屋顶线</translation>
    </message>
    <message>
        <source>The [roofline](roofline) sets a kernel&apos;s operations per byte against two ceilings. This kernel does two operations for every 12 bytes.</source>
        <translation>[屋顶线](roofline)把内核的每字节运算数与两条上限对照。此内核每 12 字节做两次运算。</translation>
    </message>
    <message>
        <source>The bandwidth of DRAM</source>
        <translation>DRAM 的带宽</translation>
    </message>
    <message>
        <source>The arithmetic units</source>
        <translation>运算单元</translation>
    </message>
    <message>
        <source>What limits it?</source>
        <translation>是什么限制了它？</translation>
    </message>
    <message>
        <source>Count the operations for each byte.</source>
        <translation>数一数每字节的运算数。</translation>
    </message>
    <message>
        <source>It lies under the slope, and uses {dram_use}% of DRAM&apos;s peak. Only moving fewer bytes would help.</source>
        <translation>它位于斜线之下，用到 DRAM 峰值的 {dram_use}%。只有减少传输的字节才有帮助。</translation>
    </message>
    <message>
        <source>Under the flat roof</source>
        <translation>平顶之下</translation>
    </message>
    <message>
        <source>This kernel does about 250 operations for every 4 bytes.</source>
        <translation>此内核每 4 字节约做 250 次运算。</translation>
    </message>
    <message>
        <source>It uses only {dram_use}% of DRAM&apos;s peak, so faster memory would not help.</source>
        <translation>它只用到 DRAM 峰值的 {dram_use}%，更快的内存也无济于事。</translation>
    </message>
    <message>
        <source>Races</source>
        <translation>竞争</translation>
    </message>
    <message>
        <source>A lost update</source>
        <translation>丢失的更新</translation>
    </message>
    <message>
        <source>Each of 512 threads reads a bin, adds 1, and writes it back. There are only 16 bins.</source>
        <translation>512 个线程各自读取一个桶、加 1 再写回。桶只有 16 个。</translation>
    </message>
    <message>
        <source>512</source>
        <translation>512</translation>
    </message>
    <message>
        <source>Less than 512</source>
        <translation>少于 512</translation>
    </message>
    <message>
        <source>What will the bins add up to?</source>
        <translation>各桶之和会是多少？</translation>
    </message>
    <message>
        <source>Two threads may read the same old count.</source>
        <translation>两个线程可能读到同一个旧计数。</translation>
    </message>
    <message>
        <source>That is a [race](race): two threads use one address, one of them writes, and nothing orders them. The finding names both.</source>
        <translation>这就是[竞争](race)：两个线程使用同一地址，其中一个写入，且两者没有顺序保证。检查结果会指出这两个线程。</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>一步完成</translation>
    </message>
    <message>
        <source>This histogram adds with an [atomic](atomic), which no other thread can interrupt. The checkers find nothing.</source>
        <translation>此直方图用[原子操作](atomic)累加，其他线程无法打断。检查器没有发现问题。</translation>
    </message>
    <message>
        <source>Right by luck</source>
        <translation>侥幸正确</translation>
    </message>
    <message>
        <source>Here threads swap values through shared memory. Each block is a single warp, and this run gives the right result.</source>
        <translation>这里线程通过共享内存交换数值。每个块只有一个线程束，这次运行给出了正确结果。</translation>
    </message>
    <message>
        <source>Is the kernel correct?</source>
        <translation>这个内核正确吗？</translation>
    </message>
    <message>
        <source>What makes a lane wait for the value that it reads?</source>
        <translation>是什么让通道等待它要读的值？</translation>
    </message>
    <message>
        <source>Nothing promises that a warp&apos;s lanes stay together. A right result never proves that there is no race.</source>
        <translation>没有什么保证线程束的通道始终同步。结果正确永远不能证明没有竞争。</translation>
    </message>
    <message>
        <source>Mend it</source>
        <translation>修复它</translation>
    </message>
    <message>
        <source>With four warps to a block, the luck runs out.</source>
        <translation>每块四个线程束时，运气就用完了。</translation>
    </message>
    <message>
        <source>Make it right.</source>
        <translation>把它改正确。</translation>
    </message>
    <message>
        <source>All writes to the tile must come before any read.</source>
        <translation>对分块的所有写入都必须先于任何读取。</translation>
    </message>
    <message>
        <source>A [barrier](barrier) orders the whole block.</source>
        <translation>[屏障](barrier)为整个块建立顺序。</translation>
    </message>
    <message>
        <source>From the profile to a faster kernel</source>
        <translation>从性能剖析到更快的内核</translation>
    </message>
    <message>
        <source>Find the line</source>
        <translation>找到那一行</translation>
    </message>
    <message>
        <source>The profile gives each line its share of the warps&apos; time. Here **stride** is 16.</source>
        <translation>性能剖析给出每行占线程束时间的比例。这里 **stride** 为 16。</translation>
    </message>
    <message>
        <source>Uncoalesced accesses</source>
        <translation>未合并的访问</translation>
    </message>
    <message>
        <source>Bank conflicts</source>
        <translation>存储体冲突</translation>
    </message>
    <message>
        <source>What will cost most?</source>
        <translation>什么的代价最大？</translation>
    </message>
    <message>
        <source>Which memory do the lanes read, and how far apart?</source>
        <translation>各通道读取哪种内存？相距多远？</translation>
    </message>
    <message>
        <source>The kernel moves {sector_ratio} times the [sectors](sector) that it needs. Start with the first advice: it costs most.</source>
        <translation>内核传输的[扇区](sector)是所需的 {sector_ratio} 倍。从第一条建议开始：它的代价最大。</translation>
    </message>
    <message>
        <source>Know when to stop</source>
        <translation>适可而止</translation>
    </message>
    <message>
        <source>With a stride of 1 it is {speedup} times as fast, and no sector is wasted. Measure again after every change.</source>
        <translation>步长为 1 时速度是原来的 {speedup} 倍，且没有浪费扇区。每次改动后都要重新测量。</translation>
    </message>
    <message>
        <source>Another kernel</source>
        <translation>另一个内核</translation>
    </message>
    <message>
        <source>Here **stride** is 32.</source>
        <translation>这里 **stride** 为 32。</translation>
    </message>
    <message>
        <source>Shared memory takes {pass_ratio} times the passes that it needs. More warps would only lengthen the queue.</source>
        <translation>共享内存的轮次是所需的 {pass_ratio} 倍。更多线程束只会让队列更长。</translation>
    </message>
    <message>
        <source>This kernel is right, and its accesses are coalesced. See where its time goes.</source>
        <translation>此内核是正确的，访问也已合并。看看它的时间花在哪里。</translation>
    </message>
    <message>
        <source>Make it twice as fast.</source>
        <translation>让它快一倍。</translation>
    </message>
    <message>
        <source>Must the running sum live in global memory?</source>
        <translation>累加和一定要放在全局内存里吗？</translation>
    </message>
    <message>
        <source>With the sum in a register, the loads no longer wait for the stores, and are in flight together.</source>
        <translation>把和放进寄存器后，加载不再等待存储，可以同时进行。</translation>
    </message>
    <message>
        <source>Exercises: indexing</source>
        <translation>练习：索引</translation>
    </message>
    <message>
        <source>Vector add</source>
        <translation>向量加法</translation>
    </message>
    <message>
        <source>Edit the code beside this panel. It is compiled and checked as you type, on this input and on hidden ones of awkward sizes.</source>
        <translation>编辑此面板旁的代码。输入时即会编译并检查，既用此输入，也用大小不规整的隐藏输入。</translation>
    </message>
    <message>
        <source>Make each thread add its own pair.</source>
        <translation>让每个线程把自己的那一对相加。</translation>
    </message>
    <message>
        <source>Count the threads of the blocks before this one.</source>
        <translation>数一数此块之前各块的线程。</translation>
    </message>
    <message>
        <source>That is the [global index](global-index).</source>
        <translation>这就是[全局索引](global-index)。</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>The [grid](grid) has more threads than there are elements.</source>
        <translation>[网格](grid)的线程比元素多。</translation>
    </message>
    <message>
        <source>Stay inside both buffers.</source>
        <translation>不要越出两个缓冲区。</translation>
    </message>
    <message>
        <source>The last element has no right-hand neighbour.</source>
        <translation>最后一个元素没有右邻。</translation>
    </message>
    <message>
        <source>Every access needs its own check, not only the store.</source>
        <translation>每次访问都需要各自的检查，而不只是存储。</translation>
    </message>
    <message>
        <source>More elements than threads</source>
        <translation>元素多于线程</translation>
    </message>
    <message>
        <source>This grid has 256 threads, however large the problem.</source>
        <translation>无论问题多大，此网格都只有 256 个线程。</translation>
    </message>
    <message>
        <source>Double every element exactly once.</source>
        <translation>把每个元素恰好加倍一次。</translation>
    </message>
    <message>
        <source>Loop, and step by the number of threads in the grid.</source>
        <translation>使用循环，步长为网格的线程数。</translation>
    </message>
    <message>
        <source>That is a grid-stride loop.</source>
        <translation>这就是网格跨步循环。</translation>
    </message>
    <message>
        <source>Blocks are 16×16, and the image need not be square.</source>
        <translation>块为 16×16，图像不一定是正方形。</translation>
    </message>
    <message>
        <source>Mirror every row.</source>
        <translation>把每一行左右翻转。</translation>
    </message>
    <message>
        <source>Pixel (x, y) lies at `y * width + x`.</source>
        <translation>像素 (x, y) 位于 `y * width + x`。</translation>
    </message>
    <message>
        <source>A row is `width` elements long, whatever the height.</source>
        <translation>无论高度多少，一行都有 `width` 个元素。</translation>
    </message>
    <message>
        <source>Exercises: memory</source>
        <translation>练习：内存</translation>
    </message>
    <message>
        <source>Coalescing</source>
        <translation>合并访问</translation>
    </message>
    <message>
        <source>This kernel is right, but neighbouring lanes read far apart.</source>
        <translation>此内核是正确的，但相邻通道读取的位置相距很远。</translation>
    </message>
    <message>
        <source>Does it matter which thread takes which pixel?</source>
        <translation>哪个线程处理哪个像素重要吗？</translation>
    </message>
    <message>
        <source>Neighbouring lanes now share [sectors](sector).</source>
        <translation>现在相邻通道共用[扇区](sector)。</translation>
    </message>
    <message>
        <source>A tile</source>
        <translation>分块</translation>
    </message>
    <message>
        <source>Each input is loaded nine times.</source>
        <translation>每个输入都被加载九次。</translation>
    </message>
    <message>
        <source>Load it into [shared memory](shared-memory) once.</source>
        <translation>把它一次性加载到[共享内存](shared-memory)中。</translation>
    </message>
    <message>
        <source>A block needs 8 inputs past its own, and a [barrier](barrier).</source>
        <translation>一个块还需要自身之外的 8 个输入，以及一个[屏障](barrier)。</translation>
    </message>
    <message>
        <source>The extra inputs are called the halo.</source>
        <translation>这些额外的输入称为光晕（halo）。</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>转置</translation>
    </message>
    <message>
        <source>The loads are [coalesced](coalescing), but the stores are not.</source>
        <translation>加载是[合并的](coalescing)，存储则不是。</translation>
    </message>
    <message>
        <source>Coalesce both.</source>
        <translation>让两者都合并。</translation>
    </message>
    <message>
        <source>Turn each tile round in shared memory.</source>
        <translation>在共享内存中翻转每个分块。</translation>
    </message>
    <message>
        <source>Now both sides move along rows.</source>
        <translation>现在两侧都沿行移动。</translation>
    </message>
    <message>
        <source>A column of this tile lies in one [bank](bank).</source>
        <translation>此分块的一列位于同一个[存储体](bank)中。</translation>
    </message>
    <message>
        <source>Remove the conflicts, and stay coalesced.</source>
        <translation>消除冲突，同时保持合并访问。</translation>
    </message>
    <message>
        <source>What if a row of the tile were a word longer?</source>
        <translation>如果分块的每行多一个字会怎样？</translation>
    </message>
    <message>
        <source>With 33 words to a row, a column crosses all banks.</source>
        <translation>每行 33 个字时，一列会跨越所有存储体。</translation>
    </message>
    <message>
        <source>A tiled product</source>
        <translation>分块矩阵乘法</translation>
    </message>
    <message>
        <source>Each thread loads a whole row and a whole column.</source>
        <translation>每个线程加载一整行和一整列。</translation>
    </message>
    <message>
        <source>Share them through tiles.</source>
        <translation>通过分块共享它们。</translation>
    </message>
    <message>
        <source>Fill what lies outside a matrix with 0, and use two barriers a round.</source>
        <translation>矩阵之外的部分填 0，每轮使用两个屏障。</translation>
    </message>
    <message>
        <source>A tile of 16×16 cuts the loads to a sixteenth.</source>
        <translation>16×16 的分块把加载次数降到十六分之一。</translation>
    </message>
    <message>
        <source>Exercises: working together</source>
        <translation>练习：协作</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Many threads update the same bin: a [race](race).</source>
        <translation>许多线程更新同一个桶：这是[竞争](race)。</translation>
    </message>
    <message>
        <source>Count every value.</source>
        <translation>把每个值都计入。</translation>
    </message>
    <message>
        <source>Reading, adding and writing must be one step.</source>
        <translation>读取、相加和写入必须是一步。</translation>
    </message>
    <message>
        <source>An [atomic](atomic) loses no update.</source>
        <translation>[原子操作](atomic)不会丢失更新。</translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation>归约</translation>
    </message>
    <message>
        <source>Every thread adds to one address in global memory.</source>
        <translation>每个线程都向全局内存的同一地址累加。</translation>
    </message>
    <message>
        <source>Add up each block first, and use one atomic a block.</source>
        <translation>先在块内求和，每个块只用一次原子操作。</translation>
    </message>
    <message>
        <source>Halve the working threads each round, with a barrier between.</source>
        <translation>每轮把工作线程减半，轮与轮之间加屏障。</translation>
    </message>
    <message>
        <source>That is a [reduction](reduction).</source>
        <translation>这就是[归约](reduction)。</translation>
    </message>
    <message>
        <source>Within a warp</source>
        <translation>在线程束内部</translation>
    </message>
    <message>
        <source>One lane of each warp does all the work.</source>
        <translation>每个线程束只有一个通道在做全部工作。</translation>
    </message>
    <message>
        <source>Let each lane load one value, and use no shared memory.</source>
        <translation>让每个通道加载一个值，且不使用共享内存。</translation>
    </message>
    <message>
        <source>`__shfl_down_sync` reads from another lane. All 32 must call it.</source>
        <translation>`__shfl_down_sync` 从另一个通道读取。32 个通道都必须调用它。</translation>
    </message>
    <message>
        <source>Five shuffles reduce a warp.</source>
        <translation>五次洗牌即可归约一个线程束。</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>This scan has a barrier in each round, and still has a race.</source>
        <translation>此扫描每轮都有屏障，却仍有竞争。</translation>
    </message>
    <message>
        <source>A thread may write its sum before its neighbour has read it.</source>
        <translation>线程可能在邻居读取之前就写入了自己的和。</translation>
    </message>
    <message>
        <source>Read, wait, and only then write.</source>
        <translation>先读，再等待，然后才写。</translation>
    </message>
    <message>
        <source>A second kernel, in orange, arrives when every SM is full, and it is urgent. The simplest way to let it in is to **drain**: start no more of the other blocks, and give it each place that comes free.

These blocks are short, so it waits {urgent_wait_us} µs.</source>
        <translation>所有 SM 都已占满时，第二个内核（橙色）到达，而且很紧急。让它进入的最简单办法是**排空**：不再启动其他线程块，把每个空出的位置都给它。

这些线程块很短，所以它等待 {urgent_wait_us} µs。</translation>
    </message>
    <message>
        <source>The other way is to stop the running blocks, **save** their registers and shared memory to DRAM, and restore them afterwards.

Now the blocks are long. Each of the 4 SMs holds 2048 threads with 32 registers of 4 bytes.</source>
        <translation>另一种办法是停下正在运行的线程块，把它们的寄存器和共享内存**保存**到 DRAM，之后再恢复。

现在线程块很长。4 个 SM 各有 2048 个线程，每个线程有 32 个 4 字节的寄存器。</translation>
    </message>
    <message>
        <source>How many KiB are saved in all?</source>
        <translation>总共要保存多少 KiB？</translation>
    </message>
    <message>
        <source>{saved_kib} KiB. Writing them takes {save_us} µs, and reading them back {restore_us} µs. No warp runs meanwhile.</source>
        <translation>{saved_kib} KiB。写出需要 {save_us} µs，读回需要 {restore_us} µs。其间没有线程束运行。</translation>
    </message>
    <message>
        <source>Each thread here does about 500 multiplications and additions.</source>
        <translation>这里每个线程做大约 500 次乘法和加法。</translation>
    </message>
    <message>
        <source>Waiting for blocks to end</source>
        <translation>等待线程块结束</translation>
    </message>
    <message>
        <source>Which lets the urgent kernel start sooner?</source>
        <translation>哪种办法能让紧急内核更早启动？</translation>
    </message>
    <message>
        <source>A place comes free only when a whole block has ended.</source>
        <translation>只有整个线程块结束，才会空出位置。</translation>
    </message>
    <message>
        <source>Draining makes it wait {urgent_wait_us} µs. Switch **Preemption** to see saving beat that. The wait for a save doesn&apos;t grow with the blocks&apos; length.</source>
        <translation>排空让它等待 {urgent_wait_us} µs。切换**抢占**，可以看到保存更快。保存的等待时间不随线程块的长度增长。</translation>
    </message>
    <message>
        <source>Back to threads that do one multiplication and one addition.</source>
        <translation>回到只做一次乘法和一次加法的线程。</translation>
    </message>
    <message>
        <source>Saving moves about as many bytes as before.</source>
        <translation>保存要搬运的字节数与之前差不多。</translation>
    </message>
    <message>
        <source>Saving makes it wait {urgent_wait_us} µs, and the restore costs {restore_us} µs more. Switch **Preemption** to see: short blocks are gone before they could be saved.</source>
        <translation>保存让它等待 {urgent_wait_us} µs，恢复还要再花 {restore_us} µs。切换**抢占**看看：短线程块在保存完之前就已经结束了。</translation>
    </message>
    <message>
        <source>Research designs have dealt threads to warps in other orders. Here is the same code, on a GPU that puts a block&apos;s even threads into its first warps, and the odd ones into the rest.</source>
        <translation>一些研究方案按其他顺序把线程分给线程束。这里是同一份代码，但 GPU 把线程块的偶数线程放进前面的线程束，奇数线程放进其余的线程束。</translation>
    </message>
    <message>
        <source>An order that suits the branches can spoil [coalescing](coalescing). Sorting the *data* can give both. To try this on any kernel, set **Warp formation** under More settings.</source>
        <translation>适合分支的顺序可能破坏[合并访问](coalescing)。对*数据*排序则可以两者兼得。要在任意内核上尝试，请在“更多设置”中选择**线程束组成**。</translation>
    </message>
</context>
<context>
    <name>LineProfile</name>
    <message>
        <source>Instructions executed: %1</source>
        <translation>已执行指令数：%1</translation>
    </message>
    <message>
        <source>Sectors per request: %1 (ideal %2)</source>
        <translation>每次请求的扇区数：%1（理想值 %2）</translation>
    </message>
    <message>
        <source>Bank passes (wavefronts) per request: %1 (ideal %2)</source>
        <translation>每次请求的存储体轮次（wavefront）：%1（理想值 %2）</translation>
    </message>
    <message>
        <source>Divergent in %1 of %2 warps, with %3 of the lanes active</source>
        <translation>%2 个线程束中有 %1 个分化，活跃通道占 %3</translation>
    </message>
    <message>
        <source>%1 of the warps&apos; cycles, not counting their waits for a turn</source>
        <translation>占线程束周期的 %1，不含等待轮到自己的时间</translation>
    </message>
</context>
<context>
    <name>LinksPicture</name>
    <message>
        <source>Read: %1. Written: %2.
Busy for %3 of the run.</source>
        <translation>读取：%1。写入：%2。
忙碌时间占 %3。</translation>
    </message>
    <message>
        <source>SMs</source>
        <translation>SM 数</translation>
    </message>
    <message>
        <source>Shared memory lies in the SMs
Read: %1. Written: %2. Busy for %3 of the run.</source>
        <translation>共享内存位于 SM 内
读取：%1。写入：%2。忙碌时间占 %3。</translation>
    </message>
    <message>
        <source>L1</source>
        <translation>L1</translation>
    </message>
    <message>
        <source>L2</source>
        <translation>L2</translation>
    </message>
    <message>
        <source>DRAM</source>
        <translation>DRAM</translation>
    </message>
</context>
<context>
    <name>LoopPane</name>
    <message>
        <source>Idle cycles</source>
        <translation>空闲周期</translation>
    </message>
    <message>
        <source>Memory-delay cycles</source>
        <translation>访存延误周期</translation>
    </message>
    <message>
        <source>Cycles in which the load/store unit was blocked.</source>
        <translation>加载/存储单元被阻塞的周期。</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>活跃</translation>
    </message>
    <message>
        <source>Resident warps that are not paused.</source>
        <translation>未被暂停的驻留线程束。</translation>
    </message>
    <message>
        <source>Waiting on memory</source>
        <translation>等待内存</translation>
    </message>
    <message>
        <source>Warps that need data which is on its way.</source>
        <translation>所需数据仍在途中的线程束。</translation>
    </message>
    <message>
        <source>Ready for ALU</source>
        <translation>ALU 就绪</translation>
    </message>
    <message>
        <source>Warps with arithmetic ready that did not issue.</source>
        <translation>运算已就绪却未发射的线程束。</translation>
    </message>
    <message>
        <source>Ready for memory</source>
        <translation>访存就绪</translation>
    </message>
    <message>
        <source>Warps with a global access ready that did not issue.</source>
        <translation>全局访问已就绪却未发射的线程束。</translation>
    </message>
    <message>
        <source>target stays at %1</source>
        <translation>目标保持为 %1</translation>
    </message>
    <message>
        <source>asked in %1 of %2 epochs in a row</source>
        <translation>已连续 %1 个时段提出，需 %2 个</translation>
    </message>
    <message>
        <source>can&apos;t go below one block</source>
        <translation>不能少于一个块</translation>
    </message>
    <message>
        <source>no room for another block</source>
        <translation>放不下更多的块</translation>
    </message>
    <message>
        <source>target goes from %1 to %2</source>
        <translation>目标从 %1 变为 %2</translation>
    </message>
    <message>
        <source>%1 running, %2 paused</source>
        <translation>%1 个运行，%2 个暂停</translation>
    </message>
    <message>
        <source>Block %1 is paused: it keeps its resources and issues nothing.</source>
        <translation>块 %1 已暂停：它保留资源，但不发射指令。</translation>
    </message>
    <message>
        <source>Block %1 is running.</source>
        <translation>块 %1 正在运行。</translation>
    </message>
    <message>
        <source>DYNCTA has no vote: each SM sets its own block count, and the clocks stay as they are.</source>
        <translation>DYNCTA 不投票：每个 SM 自行决定块数，频率保持不变。</translation>
    </message>
    <message>
        <source>%1 of %2 vote up</source>
        <translation>%1/%2 票提高</translation>
    </message>
    <message>
        <source>%1 of %2 vote down</source>
        <translation>%1/%2 票降低</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>all vote to stay</source>
        <translation>全票保持</translation>
    </message>
    <message>
        <source>5  This epoch: block target %1, core %2, memory %3</source>
        <translation>5  本时段：目标块数 %1，核心 %2，内存 %3</translation>
    </message>
    <message>
        <source>5  Next epoch: block target %1, core %2, memory %3</source>
        <translation>5  下一时段：目标块数 %1，核心 %2，内存 %3</translation>
    </message>
    <message>
        <source>Nothing to show for this run.</source>
        <translation>此次运行没有可显示的内容。</translation>
    </message>
    <message>
        <source>1  Count, on SM %1</source>
        <translation>1  在 SM %1 上计数</translation>
    </message>
    <message>
        <source>2  Decide</source>
        <translation>2  决策</translation>
    </message>
    <message>
        <source>3  Adjust blocks</source>
        <translation>3  调整块数</translation>
    </message>
    <message>
        <source>4  Vote on clocks</source>
        <translation>4  为频率投票</translation>
    </message>
    <message>
        <source>Cycles in which no warp was ready and the load/store unit had nothing to do.</source>
        <translation>没有线程束就绪且加载/存储单元无事可做的周期。</translation>
    </message>
    <message>
        <source>No rule holds</source>
        <translation>没有规则成立</translation>
    </message>
    <message>
        <source>One vote per SM. A clock is chip-wide, so it moves only when a majority agrees, by one of three levels. A red ring marks an SM that is outvoted.</source>
        <translation>每个 SM 一票。时钟作用于整个芯片，只有多数同意才会在三档中移动一档。红圈标出被否决的 SM。</translation>
    </message>
    <message>
        <source>too busy to slow</source>
        <translation>太忙，不降频</translation>
    </message>
    <message>
        <source>A check that we added overrules the vote: the core was %1 busy.</source>
        <translation>我们添加的检查否决了投票：核心有 %1 的时间在忙。</translation>
    </message>
    <message>
        <source>A check that we added overrules the vote: memory was %1 busy.</source>
        <translation>我们添加的检查否决了投票：内存有 %1 的时间在忙。</translation>
    </message>
</context>
<context>
    <name>MadeUpText</name>
    <message>
        <source>arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>block</source>
        <translation>块</translation>
    </message>
    <message>
        <source>grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>dynamic shared memory</source>
        <translation>动态共享内存</translation>
    </message>
    <message>
        <source>Made up: %1.</source>
        <translation>虚构：%1。</translation>
    </message>
    <message>
        <source>Buffers were enlarged until the kernel fit.</source>
        <translation>缓冲区被扩大到内核不再越界为止。</translation>
    </message>
    <message>
        <source>Registers are estimated.</source>
        <translation>寄存器数为估计值。</translation>
    </message>
    <message>
        <source>It ran only after its buffers were enlarged to fit, so it may overrun the real ones.</source>
        <translation>它在缓冲区被扩大之后才能运行，因此可能越出真实的缓冲区。</translation>
    </message>
    <message>
        <source>It ran to its end on a made-up launch, which says little about the real one.</source>
        <translation>它在虚构的启动下运行到了结束，这对真实的启动说明不了什么。</translation>
    </message>
    <message>
        <source>It ran without faults.</source>
        <translation>运行中没有故障。</translation>
    </message>
</context>
<context>
    <name>MemoryText</name>
    <message>
        <source>Atomic</source>
        <translation>原子操作</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>加载</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1: 32 banks, one pass</source>
        <translation>%1：32 个存储体，一轮</translation>
    </message>
    <message>
        <source>%1: 32 banks, %2 passes</source>
        <translation>%1：32 个存储体，%2 轮</translation>
    </message>
    <message>
        <source>%1: one sector</source>
        <translation>%1：一个扇区</translation>
    </message>
    <message>
        <source>%1: %2 sectors</source>
        <translation>%1：%2 个扇区</translation>
    </message>
    <message>
        <source>On %1, shared memory serves the lanes with no conflict</source>
        <translation>在%1，共享内存无冲突地服务各通道</translation>
    </message>
    <message>
        <source>No bank is asked for more words than the access&apos;s width needs.</source>
        <translation>没有哪个存储体被请求的字数超过访问宽度所需。</translation>
    </message>
    <message>
        <source>On %1, shared memory takes %2 passes where %3 would do</source>
        <translation>在%1，共享内存用了 %2 轮，而 %3 轮即可</translation>
    </message>
    <message>
        <source>Atomics on one bank take turns, even on the same word.</source>
        <translation>同一存储体上的原子操作依次进行，即使是同一个字。</translation>
    </message>
    <message>
        <source>A bank gives one word a pass, and several of these lanes ask one bank for different words.</source>
        <translation>存储体每轮只给出一个字，而这些通道中有几个向同一存储体请求不同的字。</translation>
    </message>
    <message>
        <source>On %1, the lanes share as few sectors as they can</source>
        <translation>在%1，各通道共用的扇区已尽可能少</translation>
    </message>
    <message>
        <source>Memory moves in sectors of 32 bytes. This access moves %1 bytes, and uses %2.</source>
        <translation>内存以 32 字节的扇区为单位传输。此次访问传输 %1 字节，用到 %2。</translation>
    </message>
    <message>
        <source>On %1, the warp moves %2 times the bytes that it uses</source>
        <translation>在%1，线程束传输的字节是所用的 %2 倍</translation>
    </message>
    <message>
        <source>Memory moves in sectors of 32 bytes, and these lanes touch %1 where %2 would do.</source>
        <translation>内存以 32 字节的扇区为单位传输，这些通道涉及 %1 个，而 %2 个即可。</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>written</source>
        <translation>已写入</translation>
    </message>
    <message>
        <source>read</source>
        <translation>已读取</translation>
    </message>
    <message>
        <source>one cell written</source>
        <translation>写入一个单元</translation>
    </message>
    <message>
        <source>one cell read</source>
        <translation>读取一个单元</translation>
    </message>
    <message>
        <source>written along a row</source>
        <translation>沿行写入</translation>
    </message>
    <message>
        <source>read along a row</source>
        <translation>沿行读取</translation>
    </message>
    <message>
        <source>written down a column</source>
        <translation>沿列写入</translation>
    </message>
    <message>
        <source>read down a column</source>
        <translation>沿列读取</translation>
    </message>
    <message>
        <source>written %1 cells apart</source>
        <translation>间隔 %1 个单元写入</translation>
    </message>
    <message>
        <source>read %1 cells apart</source>
        <translation>间隔 %1 个单元读取</translation>
    </message>
    <message>
        <source>Word %1, in bank %2</source>
        <translation>字 %1，位于存储体 %2</translation>
    </message>
    <message>
        <source>Not written yet.</source>
        <translation>尚未写入。</translation>
    </message>
    <message>
        <source>Thread %1 applied an atomic with %2 on %3, in cycle %4.</source>
        <translation>线程 %1 于周期 %4 在%3 以 %2 执行了原子操作。</translation>
    </message>
    <message>
        <source>Thread %1 wrote %2 on %3, in cycle %4.</source>
        <translation>线程 %1 于周期 %4 在%3 写入了 %2。</translation>
    </message>
    <message>
        <source>It starts as %1.</source>
        <translation>初始值为 %1。</translation>
    </message>
    <message>
        <source>The kernel never writes it.</source>
        <translation>内核从不写入它。</translation>
    </message>
    <message>
        <source>Its last write is by thread %1 of block %2, on %3, in cycle %4.</source>
        <translation>最后一次写入来自块 %2 的线程 %1，在%3，周期 %4。</translation>
    </message>
    <message>
        <source>It ends as %1.</source>
        <translation>最终值为 %1。</translation>
    </message>
    <message>
        <source>Click to follow that thread&apos;s warp.</source>
        <translation>点击可跟踪该线程的线程束。</translation>
    </message>
    <message>
        <source>shared memory</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>SMs to L1</source>
        <translation>SM 到 L1</translation>
    </message>
    <message>
        <source>L1 to L2</source>
        <translation>L1 到 L2</translation>
    </message>
    <message>
        <source>L2 to DRAM</source>
        <translation>L2 到 DRAM</translation>
    </message>
    <message>
        <source>No bytes have moved</source>
        <translation>没有传输任何字节</translation>
    </message>
    <message>
        <source>The busiest link: %1, at %2 of its limit</source>
        <translation>最忙的链路：%1，达到上限的 %2</translation>
    </message>
</context>
<context>
    <name>MemoryView</name>
    <message>
        <source>The data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>The buffers and the shared memory, with the cells that the warp touches lit</source>
        <translation>缓冲区和共享内存，线程束访问的单元被点亮</translation>
    </message>
    <message>
        <source>Lanes to sectors and banks</source>
        <translation>通道与扇区、存储体的对应</translation>
    </message>
    <message>
        <source>Where each lane of an access goes</source>
        <translation>一次访问中每个通道的去向</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>屋顶线</translation>
    </message>
    <message>
        <source>Where the bytes go</source>
        <translation>字节的去向</translation>
    </message>
    <message>
        <source>The bytes read and written over each link</source>
        <translation>每条链路上读取和写入的字节</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>直接</translation>
    </message>
    <message>
        <source>Tiled</source>
        <translation>分块</translation>
    </message>
    <message>
        <source>Padded</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>The previous warp</source>
        <translation>上一个线程束</translation>
    </message>
    <message>
        <source>Warp ›</source>
        <translation>线程束 ›</translation>
    </message>
    <message>
        <source>The next warp. A click on a cell picks the one that wrote it.</source>
        <translation>下一个线程束。点击单元可选中写入它的线程束。</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>The data of block %1, warp %2</source>
        <translation>块 %1、线程束 %2 的数据</translation>
    </message>
    <message>
        <source>made-up arguments</source>
        <translation>虚构的参数</translation>
    </message>
    <message>
        <source>whole run</source>
        <translation>完整运行</translation>
    </message>
    <message>
        <source>as far as simulated</source>
        <translation>就已模拟的部分而言</translation>
    </message>
    <message>
        <source>this warp&apos;s cells</source>
        <translation>此线程束的单元</translation>
    </message>
    <message>
        <source>moved, not used</source>
        <translation>已传输但未使用</translation>
    </message>
    <message>
        <source>written so far</source>
        <translation>目前已写入</translation>
    </message>
    <message>
        <source>as at the start</source>
        <translation>与开始时相同</translation>
    </message>
    <message>
        <source>This warp touches none of the launch&apos;s buffers.</source>
        <translation>此线程束不访问该启动的任何缓冲区。</translation>
    </message>
    <message>
        <source>Mapping the data…</source>
        <translation>正在绘制数据…</translation>
    </message>
    <message>
        <source>The data was not mapped.</source>
        <translation>未能绘制数据。</translation>
    </message>
    <message>
        <source>This warp neither loads nor stores</source>
        <translation>此线程束既不加载也不存储</translation>
    </message>
    <message>
        <source>The run goes on past the accesses that were kept</source>
        <translation>运行已超出所保留的访问记录</translation>
    </message>
    <message>
        <source>This warp has made its last access, and the others do the rest</source>
        <translation>此线程束已完成最后一次访问，其余由其他线程束完成</translation>
    </message>
    <message>
        <source>Over the whole run: %1.</source>
        <translation>整个运行中：%1。</translation>
    </message>
    <message>
        <source>access %1 of %2</source>
        <translation>第 %1 次访问，共 %2 次</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Can&apos;t read the file: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>Can&apos;t write the file: %1. What it held before is unchanged.</source>
        <translation>无法写入文件：%1。原有内容未改变。</translation>
    </message>
    <message>
        <source>Unknown GPU &quot;%1&quot;. Did you mean %2? &quot;warpglass-cli gpus&quot; lists them all.</source>
        <translation>未知的 GPU“%1”。是指 %2 吗？“warpglass-cli gpus”可列出全部。</translation>
    </message>
    <message>
        <source>Unknown setting &quot;%1&quot;. Did you mean %2?</source>
        <translation>未知的设置“%1”。是指 %2 吗？</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a number that fits here.</source>
        <translation>%1：“%2”不是此处可用的数字。</translation>
    </message>
    <message>
        <source>%1: %2 is out of range; it must be from %3 to %4.</source>
        <translation>%1：%2 超出范围，必须在 %3 到 %4 之间。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a size such as 256 or 16x16, with every side at least 1.</source>
        <translation>%1：“%2”不是形如 256 或 16x16 且各边至少为 1 的大小。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not one of %3.</source>
        <translation>%1：“%2”不属于 %3。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form KEY=VALUE.</source>
        <translation>“%1”不是“键=值”的形式。</translation>
    </message>
    <message>
        <source>%1 and %2 can&apos;t be given together.</source>
        <translation>%1 和 %2 不能同时给出。</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>必须提供 %1。</translation>
    </message>
    <message>
        <source>The table has no &quot;%1&quot; column. Its header needs gpu and block.</source>
        <translation>表中没有“%1”列。表头需要 gpu 和 block。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; appears twice, so it is unclear which is meant.</source>
        <translation>“%1”列出现了两次，无法确定指哪一个。</translation>
    </message>
    <message>
        <source>The &quot;%1&quot; cell is empty, and it has no default.</source>
        <translation>“%1”单元格为空，且没有默认值。</translation>
    </message>
    <message>
        <source>This row has %1 cells and the header has %2. Quote any cell that holds the separator.</source>
        <translation>此行有 %1 个单元格，而表头有 %2 个。含分隔符的单元格请加引号。</translation>
    </message>
    <message>
        <source>A quote opens here and is never closed.</source>
        <translation>此处的引号没有闭合。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; could hold a thousands separator or a decimal mark. Write it with neither.</source>
        <translation>%1：“%2”中可能是千位分隔符，也可能是小数点。请两者都不要用。</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>这不是有效的 JSON：%1。</translation>
    </message>
    <message>
        <source>This file has format %1, from a newer Warpglass. This version reads up to format %2.</source>
        <translation>此文件的格式为 %1，来自更新的 Warpglass。本版本最高可读取格式 %2。</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is missing or malformed.</source>
        <translation>字段“%1”缺失或格式有误。</translation>
    </message>
    <message>
        <source>Malformed PTX: expected &quot;%1&quot; but found %2.</source>
        <translation>PTX 有误：应为“%1”，却遇到 %2。</translation>
    </message>
    <message>
        <source>Malformed PTX: did not expect %1.</source>
        <translation>PTX 有误：此处不应出现 %1。</translation>
    </message>
    <message>
        <source>Malformed PTX: the %1 that opens here is never closed.</source>
        <translation>PTX 有误：此处开始的 %1 没有闭合。</translation>
    </message>
    <message>
        <source>Malformed PTX: &quot;%1&quot; is not declared.</source>
        <translation>PTX 有误：“%1”未声明。</translation>
    </message>
    <message>
        <source>Malformed PTX: &quot;%1&quot; is declared twice.</source>
        <translation>PTX 有误：“%1”重复声明。</translation>
    </message>
    <message>
        <source>Malformed PTX: the operands don&apos;t fit &quot;%1&quot;.</source>
        <translation>PTX 有误：操作数与“%1”不符。</translation>
    </message>
    <message>
        <source>The instruction &quot;%1&quot; is unknown or not supported, so this kernel can&apos;t run.</source>
        <translation>指令“%1”未知或不受支持，此核函数无法运行。</translation>
    </message>
    <message>
        <source>The function &quot;%1&quot; is not defined in this file and not supported, so this kernel can&apos;t run.</source>
        <translation>函数“%1”未在此文件中定义且不受支持，此核函数无法运行。</translation>
    </message>
    <message>
        <source>Only PTX with .address_size 64 is supported.</source>
        <translation>仅支持 .address_size 64 的 PTX。</translation>
    </message>
    <message>
        <source>No kernel found. A kernel is a __global__ function, or a .entry in PTX; a template needs an instance.</source>
        <translation>未找到核函数。核函数是 __global__ 函数或 PTX 中的 .entry；模板需要实例。</translation>
    </message>
    <message>
        <source>No kernel is named &quot;%1&quot;. There are: %2.</source>
        <translation>没有名为“%1”的核函数。现有：%2。</translation>
    </message>
    <message>
        <source>Several kernels fit; choose one with --kernel: %1.</source>
        <translation>有多个核函数符合；请用 --kernel 选择一个：%1。</translation>
    </message>
    <message>
        <source>The kernel uses no variable named &quot;%1&quot;.</source>
        <translation>核函数没有使用名为“%1”的变量。</translation>
    </message>
    <message>
        <source>%1 takes %2 arguments, but was given %3.</source>
        <translation>%1 需要 %2 个参数，但给出了 %3 个。</translation>
    </message>
    <message>
        <source>Argument %1: &quot;%2&quot; is neither a number nor a buffer such as f32[4096]:iota.</source>
        <translation>参数 %1：“%2”既不是数字，也不是形如 f32[4096]:iota 的缓冲区。</translation>
    </message>
    <message>
        <source>Argument %1: &quot;%2&quot; doesn&apos;t fit its parameter, which takes %3.</source>
        <translation>参数 %1：“%2”与形参不符，形参需要 %3。</translation>
    </message>
    <message>
        <source>Argument %1 is not a buffer, so it can&apos;t be dumped.</source>
        <translation>参数 %1 不是缓冲区，无法输出。</translation>
    </message>
    <message>
        <source>This launch stands in for an imported kernel whose code is missing, so it has no time.</source>
        <translation>此启动代替的是缺少代码的导入核函数，因此没有时间数据。</translation>
    </message>
    <message>
        <source>CUDA C++ needs %1, which was not found. On Debian or Ubuntu: sudo apt install clang. PTX and the bundled kernels run without it.</source>
        <translation>CUDA C++ 需要 %1，但未找到。在 Debian 或 Ubuntu 上：sudo apt install clang。PTX 和自带的核函数无需它即可运行。</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>The compiler was stopped after %1 seconds.</source>
        <translation>编译器运行 %1 秒后被终止。</translation>
    </message>
    <message>
        <source>This computer ran out of memory. Try smaller buffers or a smaller grid.</source>
        <translation>本机内存不足。请尝试更小的缓冲区或网格。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>The file has at least %1 bytes; the limit is %2.</source>
        <translation>文件至少有 %1 字节；上限为 %2。</translation>
    </message>
    <message>
        <source>This is nested %1 deep; the limit is %2.</source>
        <translation>嵌套深度为 %1；上限为 %2。</translation>
    </message>
    <message>
        <source>This declares %1 registers; the limit is %2.</source>
        <translation>此处声明了 %1 个寄存器；上限为 %2。</translation>
    </message>
    <message>
        <source>With its calls inlined the kernel has at least %1 instructions; the limit is %2.</source>
        <translation>内联调用后，核函数至少有 %1 条指令；上限为 %2。</translation>
    </message>
    <message>
        <source>The variables take at least %1 bytes; the limit is %2.</source>
        <translation>变量至少占 %1 字节；上限为 %2。</translation>
    </message>
    <message>
        <source>Each thread needs %1 bytes of local memory or parameters; the limit is %2.</source>
        <translation>每个线程需要 %1 字节的局部内存或参数；上限为 %2。</translation>
    </message>
    <message>
        <source>The buffers take %1 bytes; the limit is %2.</source>
        <translation>缓冲区共占 %1 字节；上限为 %2。</translation>
    </message>
    <message>
        <source>The resident threads need %1 bytes of state; the limit is %2. Use fewer SMs or blocks.</source>
        <translation>驻留线程需要 %1 字节的状态；上限为 %2。请减少 SM 或块数。</translation>
    </message>
    <message>
        <source>An SM would hold %1 warps; the simulator&apos;s limit is %2.</source>
        <translation>一个 SM 将容纳 %1 个线程束；模拟器的上限为 %2。</translation>
    </message>
    <message>
        <source>The grid has %1 blocks; the limit is %2.</source>
        <translation>网格有 %1 个块；上限为 %2。</translation>
    </message>
    <message>
        <source>The lesson has %1 steps; the limit is %2.</source>
        <translation>课程有 %1 步；上限为 %2。</translation>
    </message>
    <message>
        <source>A question has %1 choices; the limit is %2.</source>
        <translation>某个问题有 %1 个选项；上限为 %2。</translation>
    </message>
    <message>
        <source>The scenario has %1 launches; the limit is %2.</source>
        <translation>场景有 %1 次启动；上限为 %2。</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>文件末尾</translation>
    </message>
    <message>
        <source>Can&apos;t launch: a block has %1 threads, and the limit is %2.</source>
        <translation>无法启动：一个块有 %1 个线程，上限为 %2。</translation>
    </message>
    <message>
        <source>Can&apos;t launch: the block is %1 deep in z, and the limit is %2.</source>
        <translation>无法启动：块在 z 方向的深度为 %1，上限为 %2。</translation>
    </message>
    <message>
        <source>Can&apos;t launch: a block has %1 warps, and an SM holds %2.</source>
        <translation>无法启动：一个块有 %1 个线程束，而 SM 只能容纳 %2 个。</translation>
    </message>
    <message>
        <source>Can&apos;t launch: a thread uses %1 registers, and the limit is %2.</source>
        <translation>无法启动：一个线程使用 %1 个寄存器，上限为 %2。</translation>
    </message>
    <message>
        <source>Can&apos;t launch: a block needs %1 registers after rounding, and the limit is %2.</source>
        <translation>无法启动：取整后一个块需要 %1 个寄存器，上限为 %2。</translation>
    </message>
    <message>
        <source>Can&apos;t launch: a block has %1 B of static shared memory, and the limit is %2 B; more must be dynamic.</source>
        <translation>无法启动：一个块有 %1 B 静态共享内存，上限为 %2 B；超出部分必须是动态的。</translation>
    </message>
    <message>
        <source>Can&apos;t launch: a block needs %1 B of shared memory, and the limit is %2 B.</source>
        <translation>无法启动：一个块需要 %1 B 共享内存，上限为 %2 B。</translation>
    </message>
    <message>
        <source>Can&apos;t launch: a block uses %1 barriers, and the limit is %2.</source>
        <translation>无法启动：一个块使用 %1 个屏障，上限为 %2。</translation>
    </message>
    <message>
        <source>Can&apos;t launch: a block has %1 threads, and the kernel&apos;s __launch_bounds__ allow %2.</source>
        <translation>无法启动：一个块有 %1 个线程，而核函数的 __launch_bounds__ 只允许 %2 个。</translation>
    </message>
    <message>
        <source>It works with %1 threads, or with %2 registers.</source>
        <translation>改为 %1 个线程或 %2 个寄存器即可。</translation>
    </message>
    <message>
        <source>It works with %1 threads.</source>
        <translation>改为 %1 个线程即可。</translation>
    </message>
    <message>
        <source>It works with %1 registers.</source>
        <translation>改为 %1 个寄存器即可。</translation>
    </message>
    <message>
        <source>Out-of-bounds access</source>
        <translation>越界访问</translation>
    </message>
    <message>
        <source>Misaligned access</source>
        <translation>未对齐访问</translation>
    </message>
    <message>
        <source>Write to read-only memory</source>
        <translation>写入只读内存</translation>
    </message>
    <message>
        <source>A barrier that not all threads reach</source>
        <translation>并非所有线程都到达的屏障</translation>
    </message>
    <message>
        <source>Deadlock</source>
        <translation>死锁</translation>
    </message>
    <message>
        <source>Endless loop</source>
        <translation>死循环</translation>
    </message>
    <message>
        <source>Cycle limit reached</source>
        <translation>达到周期上限</translation>
    </message>
    <message>
        <source>Assertion failed</source>
        <translation>断言失败</translation>
    </message>
    <message>
        <source>Recursion too deep</source>
        <translation>递归过深</translation>
    </message>
    <message>
        <source>Bad free</source>
        <translation>无效的 free</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>陷阱指令</translation>
    </message>
    <message>
        <source>It writes %1 B at 0x%2</source>
        <translation>它在 0x%2 处写入 %1 B</translation>
    </message>
    <message>
        <source>It reads %1 B at 0x%2</source>
        <translation>它在 0x%2 处读取 %1 B</translation>
    </message>
    <message>
        <source>%1, which is not a multiple of %2.</source>
        <translation>%1，该地址不是 %2 的倍数。</translation>
    </message>
    <message>
        <source>%1 memory</source>
        <translation>%1 内存</translation>
    </message>
    <message>
        <source>argument %1</source>
        <translation>参数 %1</translation>
    </message>
    <message>
        <source>%1, which is in no buffer.</source>
        <translation>%1，该地址不在任何缓冲区内。</translation>
    </message>
    <message>
        <source>%1: byte %2 of %3, which has %4 B.</source>
        <translation>%1：%3的第 %2 字节，而它只有 %4 B。</translation>
    </message>
    <message>
        <source>Other threads of the block wait at this barrier, and this one never comes.</source>
        <translation>块中的其他线程在此屏障处等待，而这个线程永远不会到达。</translation>
    </message>
    <message>
        <source>It spins, while the lanes that left the loop wait at the join for it: before Volta a warp has one program counter, so a lock&apos;s holder never gets to release it. Independent thread scheduling lets them take turns.</source>
        <translation>它在自旋，而已离开循环的通道在汇合点等它：Volta 之前线程束只有一个程序计数器，持锁者永远没有机会解锁。独立线程调度能让它们轮流执行。</translation>
    </message>
    <message>
        <source>It comes round unchanged, and no running thread changes memory.</source>
        <translation>它每圈循环后状态都不变，也没有运行中的线程改变内存。</translation>
    </message>
    <message>
        <source>It was still running after %1 cycles. The loop may be endless; if not, raise --max-cycles.</source>
        <translation>%1 个周期后它仍在运行。可能是死循环；如果不是，请调高 --max-cycles。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is false.</source>
        <translation>“%1”为假。</translation>
    </message>
    <message>
        <source>Calls of this function can nest %1 deep in the simulator.</source>
        <translation>在模拟器中，此函数的调用最多可嵌套 %1 层。</translation>
    </message>
    <message>
        <source>The pointer did not come from malloc, or was freed already.</source>
        <translation>该指针不是来自 malloc，或已被释放。</translation>
    </message>
    <message>
        <source>The kernel stopped itself.</source>
        <translation>核函数自行停止了。</translation>
    </message>
    <message>
        <source>%1: %2 in block %3, thread %4. %5</source>
        <translation>%1：块 %3 的线程 %4 发生%2。%5</translation>
    </message>
    <message>
        <source>This has at least %1 fields; the limit is %2.</source>
        <translation>此处至少有 %1 个字段；上限为 %2。</translation>
    </message>
    <message>
        <source>The file has at least %1 kernels; the limit is %2.</source>
        <translation>文件中至少有 %1 个核函数；上限为 %2。</translation>
    </message>
    <message>
        <source>Summed over its instructions, the kernel keeps at least %1 values live; the limit is %2.</source>
        <translation>按各条指令累加，核函数至少保持 %1 个活跃值；上限为 %2。</translation>
    </message>
    <message>
        <source>The text has characters that %1 lacks. Save it as UTF-8.</source>
        <translation>文本中有 %1 不支持的字符。请保存为 UTF-8。</translation>
    </message>
    <message>
        <source>This is not a text file, unless --encoding names the right one. Give CUDA C++, PTX, a scenario, a log or CSV.</source>
        <translation>这不是文本文件，除非用 --encoding 指定正确的编码。请提供 CUDA C++、PTX、场景、日志或 CSV。</translation>
    </message>
    <message>
        <source>Unknown encoding &quot;%1&quot;. Some known ones: UTF-8, GBK, Big5, Shift_JIS, EUC-KR, windows-1252, UTF-16LE.</source>
        <translation>未知的编码“%1”。部分已知编码：UTF-8、GBK、Big5、Shift_JIS、EUC-KR、windows-1252、UTF-16LE。</translation>
    </message>
    <message>
        <source>Some bytes are not valid %1, so text may be garbled and a line of code may be lost. Name the file&apos;s encoding, such as GBK, Shift_JIS or windows-1252, with --encoding or in the window&apos;s menu.</source>
        <translation>部分字节不是有效的 %1，文本可能出现乱码，也可能丢失一行代码。请用 --encoding 或窗口菜单指定文件的编码，如 GBK、Shift_JIS 或 windows-1252。</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is not known here, and was ignored.</source>
        <translation>字段“%1”在此处未知，已被忽略。</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is given twice, and only one was used.</source>
        <translation>字段“%1”出现了两次，只采用了其中一个。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is not known, and plays no part in the answer.</source>
        <translation>列“%1”未知，不参与计算。</translation>
    </message>
    <message>
        <source>No &quot;%1&quot; is given, so the default was used: %2.</source>
        <translation>未给出“%1”，因此使用默认值：%2。</translation>
    </message>
    <message>
        <source>No kernel figures found. Give the output of ptxas -v, nvlink, cuobjdump --dump-resource-usage, Nsight Compute or deviceQuery.</source>
        <translation>未找到内核数据。请提供 ptxas -v、nvlink、cuobjdump --dump-resource-usage、Nsight Compute 或 deviceQuery 的输出。</translation>
    </message>
    <message>
        <source>The kernel uses %1, which is not supported, so it can&apos;t run.</source>
        <translation>内核使用了不受支持的 %1，因此无法运行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs sm_%2 or later, and this GPU is sm_%3.</source>
        <translation>“%1”需要 sm_%2 或更高，而此 GPU 是 sm_%3。</translation>
    </message>
    <message>
        <source>No buffer is named &quot;%1&quot;.</source>
        <translation>没有名为“%1”的缓冲区。</translation>
    </message>
    <message>
        <source>Two buffers are named &quot;%1&quot;.</source>
        <translation>有两个缓冲区都名为“%1”。</translation>
    </message>
    <message>
        <source>Buffer %1: &quot;%2&quot; is not a buffer such as f32[4096]:iota.</source>
        <translation>缓冲区 %1：“%2”不是形如 f32[4096]:iota 的缓冲区。</translation>
    </message>
    <message>
        <source>Warpglass failed, through no fault of yours: %1.</source>
        <translation>Warpglass 出错了，这不是你的问题：%1。</translation>
    </message>
    <message>
        <source>The __constant__ variables take %1 bytes; a GPU has room for %2.</source>
        <translation>__constant__ 变量共占 %1 字节；GPU 只能容纳 %2。</translation>
    </message>
    <message>
        <source>The allocations take %1 bytes; the limit is %2.</source>
        <translation>分配区共占 %1 字节；上限为 %2。</translation>
    </message>
    <message>
        <source>There are %1 allocations; the limit is %2.</source>
        <translation>共有 %1 个分配区；上限为 %2。</translation>
    </message>
    <message>
        <source>The sweep has %1 points; the limit is %2.</source>
        <translation>扫描有 %1 个点；上限为 %2。</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>是指“%1”吗？</translation>
    </message>
    <message>
        <source>Can&apos;t launch: the grid has %1 blocks along one side, and the limit is %2.</source>
        <translation>无法启动：网格的一条边有 %1 个块，上限为 %2。</translation>
    </message>
    <message>
        <source>Only one launch has a time, so there is nothing to compare.</source>
        <translation>只有一个启动有时间，因此无从比较。</translation>
    </message>
    <message>
        <source>%1 launches tie: their times are within %2, which is too close for the model to tell.</source>
        <translation>%1 个启动并列：时间相差不到 %2，模型无法区分。</translation>
    </message>
    <message>
        <source>The urgent launch is the last one, and it needs a stream of its own to go before the others.</source>
        <translation>紧急启动是最后一个启动，它需要自己的流才能先于其他启动运行。</translation>
    </message>
    <message>
        <source>CUDA C++ needs %1, which was not found: install LLVM 20 or later (winget install LLVM.LLVM) and start Warpglass again.</source>
        <translation>CUDA C++ 需要 %1，但未找到：请安装 LLVM 20 或更高版本（winget install LLVM.LLVM），然后重新启动 Warpglass。</translation>
    </message>
    <message>
        <source>CUDA C++ needs %1 from LLVM, which was not found: install it with brew install llvm.</source>
        <translation>CUDA C++ 需要 LLVM 的 %1，但未找到：请用 brew install llvm 安装。</translation>
    </message>
</context>
<context>
    <name>MoreSettings</name>
    <message>
        <source>Launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Block shape</source>
        <translation>线程块形状</translation>
    </message>
    <message>
        <source>Problem size</source>
        <translation>问题规模</translation>
    </message>
    <message>
        <source>fit GPU</source>
        <translation>适配 GPU</translation>
    </message>
    <message>
        <source>Pinned grid</source>
        <translation>固定网格</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Shared bytes per thread</source>
        <translation>每线程共享字节数</translation>
    </message>
    <message>
        <source>Barriers</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>its own</source>
        <translation>自身值</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>编译</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>流</translation>
    </message>
    <message>
        <source>The launch to edit</source>
        <translation>要编辑的启动</translation>
    </message>
    <message>
        <source>%1, stream %2</source>
        <translation>%1，流 %2</translation>
    </message>
    <message>
        <source>Add a launch</source>
        <translation>添加启动</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Its stream</source>
        <translation>所在的流</translation>
    </message>
    <message>
        <source>Hardware queues</source>
        <translation>硬件队列</translation>
    </message>
    <message>
        <source>One, as on Fermi</source>
        <translation>一个，同 Fermi</translation>
    </message>
    <message>
        <source>32 (Hyper-Q)</source>
        <translation>32 个（Hyper-Q）</translation>
    </message>
    <message>
        <source>Chip</source>
        <translation>芯片</translation>
    </message>
    <message>
        <source>Block placement</source>
        <translation>线程块放置</translation>
    </message>
    <message>
        <source>Most blocks per SM</source>
        <translation>每个 SM 最多块数</translation>
    </message>
    <message>
        <source>no cap</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Carveout, bytes</source>
        <translation>共享内存划分（字节）</translation>
    </message>
    <message>
        <source>largest</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Core clock, ×</source>
        <translation>核心频率（倍）</translation>
    </message>
    <message>
        <source>Memory clock, ×</source>
        <translation>内存频率（倍）</translation>
    </message>
    <message>
        <source>Shuffle seed</source>
        <translation>打乱用的种子</translation>
    </message>
    <message>
        <source>Cycle limit</source>
        <translation>周期上限</translation>
    </message>
    <message>
        <source>Epoch, cycles</source>
        <translation>时段（周期）</translation>
    </message>
    <message>
        <source>Sample every, cycles</source>
        <translation>采样间隔（周期）</translation>
    </message>
    <message>
        <source>Rule 1: blocks&apos; worth queued</source>
        <translation>规则 1：排队量（块）</translation>
    </message>
    <message>
        <source>Rule 2: blocks&apos; worth ready</source>
        <translation>规则 2：就绪量（块）</translation>
    </message>
    <message>
        <source>Rule 3: warps queued</source>
        <translation>规则 3：排队线程束数</translation>
    </message>
    <message>
        <source>Rule 4: share waiting</source>
        <translation>规则 4：等待比例</translation>
    </message>
    <message>
        <source>Epochs in a row</source>
        <translation>连续时段数</translation>
    </message>
    <message>
        <source>Majority, over</source>
        <translation>多数门槛</translation>
    </message>
    <message>
        <source>Clock step</source>
        <translation>频率步长</translation>
    </message>
    <message>
        <source>Rule 1 reads waiting (0 or 1)</source>
        <translation>规则 1 改用等待数（0 或 1）</translation>
    </message>
    <message>
        <source>Period, cycles</source>
        <translation>间隔（周期）</translation>
    </message>
    <message>
        <source>Grow at idle cycles</source>
        <translation>空闲周期达此值则增加</translation>
    </message>
    <message>
        <source>Grow below delay</source>
        <translation>延误低于此值则增加</translation>
    </message>
    <message>
        <source>Shrink at delay</source>
        <translation>延误达此值则减少</translation>
    </message>
    <message>
        <source>Pool size</source>
        <translation>组大小</translation>
    </message>
    <message>
        <source>Victim tags</source>
        <translation>逐出标签数</translation>
    </message>
    <message>
        <source>Locality gain</source>
        <translation>局部性增益</translation>
    </message>
    <message>
        <source>First block target</source>
        <translation>初始目标块数</translation>
    </message>
    <message>
        <source>usual</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Edit a figure of the GPU</source>
        <translation>修改 GPU 的某项数值</translation>
    </message>
    <message>
        <source>Its value</source>
        <translation>其值</translation>
    </message>
    <message>
        <source>Last launch urgent from cycle</source>
        <translation>最后的启动从此周期起紧急</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Warp formation</source>
        <translation>线程束组成</translation>
    </message>
    <message>
        <source>Slow no clock past this load</source>
        <translation>负载超过此值不降频</translation>
    </message>
</context>
<context>
    <name>Notebook</name>
    <message>
        <source>no cell starts with %%cuda, %%cu or %%writefile NAME.cu</source>
        <translation>没有以 %%cuda、%%cu 或 %%writefile NAME.cu 开头的单元格</translation>
    </message>
    <message>
        <source>several cells have CUDA; choose one with --cell: %1</source>
        <translation>多个单元格含有 CUDA；请用 --cell 选择一个：%1</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>More warnings: %1.</source>
        <translation>其他警告：%1。</translation>
    </message>
</context>
<context>
    <name>OccupancyText</name>
    <message>
        <source>Warp slots</source>
        <translation>线程束槽位</translation>
    </message>
    <message>
        <source>Block slots</source>
        <translation>线程块槽位</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>Barriers</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>Threads per block</source>
        <translation>每块线程数</translation>
    </message>
    <message>
        <source>Registers per thread</source>
        <translation>每线程寄存器数</translation>
    </message>
    <message>
        <source>Shared memory, KiB</source>
        <translation>共享内存（KiB）</translation>
    </message>
    <message>
        <source>Textbook GPU</source>
        <translation>教科书 GPU</translation>
    </message>
    <message>
        <source>GTX 480 (research model)</source>
        <translation>GTX 480（研究模型）</translation>
    </message>
    <message>
        <source>This launch can&apos;t run</source>
        <translation>此启动无法运行</translation>
    </message>
    <message>
        <source>%1 occupancy: another block would not fit the warp slots</source>
        <translation>占用率 %1：线程束槽位放不下更多的块</translation>
    </message>
    <message>
        <source>%1 occupancy: the block slots run out first</source>
        <translation>占用率 %1：线程块槽位先用完</translation>
    </message>
    <message>
        <source>%1 occupancy: registers and shared memory are the limit</source>
        <translation>占用率 %1：受寄存器和共享内存限制</translation>
    </message>
    <message>
        <source>%1 occupancy: registers are the limit</source>
        <translation>占用率 %1：受寄存器限制</translation>
    </message>
    <message>
        <source>%1 occupancy: shared memory is the limit</source>
        <translation>占用率 %1：受共享内存限制</translation>
    </message>
    <message>
        <source>%1 occupancy: barriers are the limit</source>
        <translation>占用率 %1：受屏障限制</translation>
    </message>
    <message>
        <source>A block needs %1 slots, and %2 are left.</source>
        <translation>一个块需要 %1 个槽位，只剩 %2 个。</translation>
    </message>
    <message>
        <source>An SM holds at most %1 blocks, so larger ones would fill more.</source>
        <translation>一个 SM 最多容纳 %1 个块，块大一些能填得更满。</translation>
    </message>
    <message>
        <source>Each limit must ease before another block fits.</source>
        <translation>各项限制都放宽后才能再放一个块。</translation>
    </message>
    <message>
        <source>At %1 or less, %2 blocks fit.</source>
        <translation>不超过 %1 时可容纳 %2 个块。</translation>
    </message>
    <message>
        <source>At %1 registers or fewer, %2 blocks fit.</source>
        <translation>寄存器不超过 %1 个时可容纳 %2 个块。</translation>
    </message>
    <message>
        <source>%1 registers are allocated as %2; at %3 or fewer, %4 blocks fit.</source>
        <translation>%1 个寄存器按 %2 个分配；不超过 %3 个时可容纳 %4 个块。</translation>
    </message>
    <message>
        <source>%1 block fills %2 of %3 warp slots.</source>
        <translation>%1 个块占用 %3 个线程束槽位中的 %2 个。</translation>
    </message>
    <message>
        <source>%1 blocks fill %2 of %3 warp slots.</source>
        <translation>%1 个块占用 %3 个线程束槽位中的 %2 个。</translation>
    </message>
    <message>
        <source>%1 threads ÷ 32, rounded up = %2 warps per block</source>
        <translation>%1 个线程 ÷ 32，向上取整 = 每块 %2 个线程束</translation>
    </message>
    <message>
        <source>%1 warp slots ÷ %2 = %3 blocks</source>
        <translation>%1 个线程束槽位 ÷ %2 = %3 个块</translation>
    </message>
    <message>
        <source>The SM holds at most %1 blocks</source>
        <translation>SM 最多容纳 %1 个块</translation>
    </message>
    <message>
        <source>%1 registers × 32 lanes = %2 per warp</source>
        <translation>%1 个寄存器 × 32 个通道 = 每线程束 %2 个</translation>
    </message>
    <message>
        <source>%1 × 32 lanes = %2, rounded up to a multiple of %3 = %4 per warp</source>
        <translation>%1 × 32 个通道 = %2，向上取整到 %3 的倍数 = 每线程束 %4 个</translation>
    </message>
    <message>
        <source>%1 registers ÷ %2 = %3 warps</source>
        <translation>%1 个寄存器 ÷ %2 = %3 个线程束</translation>
    </message>
    <message>
        <source>%1 ÷ %2 schedulers ÷ %3 = %4 warps each, %5 in all</source>
        <translation>%1 ÷ %2 个调度器 ÷ %3 = 各 %4 个线程束，共 %5 个</translation>
    </message>
    <message>
        <source>%1 warps ÷ %2 per block = %3 blocks</source>
        <translation>%1 个线程束 ÷ 每块 %2 个 = %3 个块</translation>
    </message>
    <message>
        <source>A block takes %1 B</source>
        <translation>一个块占 %1 B</translation>
    </message>
    <message>
        <source>%1 B + %2 reserved, rounded up to a multiple of %3 = %4 B</source>
        <translation>%1 B + 保留 %2，向上取整到 %3 的倍数 = %4 B</translation>
    </message>
    <message>
        <source>%1 B ÷ %2 B = %3 blocks</source>
        <translation>%1 B ÷ %2 B = %3 个块</translation>
    </message>
    <message>
        <source>None is used, so it sets no limit</source>
        <translation>未使用，因此不构成限制</translation>
    </message>
    <message>
        <source>%1 barriers ÷ %2 = %3 blocks</source>
        <translation>%1 个屏障 ÷ %2 = %3 个块</translation>
    </message>
    <message>
        <source>One block is already over the limit: 0 blocks</source>
        <translation>一个块就已超限：0 个块</translation>
    </message>
    <message>
        <source>Plain division, %1 ÷ %2, would give %3 and not %4</source>
        <translation>直接相除（%1 ÷ %2）会得到 %3，而不是 %4</translation>
    </message>
    <message>
        <source>The least is %1 blocks × %2 warps = %3 of %4 warp slots</source>
        <translation>最小值为 %1 个块 × %2 个线程束 = %4 个槽位中的 %3 个</translation>
    </message>
    <message>
        <source>can&apos;t launch</source>
        <translation>无法启动</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>the same from %1 to %2</source>
        <translation>从 %1 到 %2 不变</translation>
    </message>
    <message>
        <source>%1 waves of %2 blocks</source>
        <translation>%1 个波次，每波 %2 个块</translation>
    </message>
    <message>
        <source>%1; the last is %2 full</source>
        <translation>%1；最后一波装满 %2</translation>
    </message>
    <message>
        <source>Over 48 KiB per block, the host must opt in with cudaFuncAttributeMaxDynamicSharedMemorySize; that is assumed.</source>
        <translation>每块超过 48 KiB 时，主机必须用 cudaFuncAttributeMaxDynamicSharedMemorySize 显式启用；此处假定已启用。</translation>
    </message>
    <message>
        <source>%1 occupancy: blocks can fill every warp slot</source>
        <translation>占用率 %1：块可填满所有线程束槽位</translation>
    </message>
</context>
<context>
    <name>OccupancyView</name>
    <message>
        <source>One SM</source>
        <translation>一个 SM</translation>
    </message>
    <message>
        <source>Its warp slots, and how much of each resource its blocks take</source>
        <translation>它的线程束槽位，以及各线程块占用的每种资源</translation>
    </message>
    <message>
        <source>Chip</source>
        <translation>芯片</translation>
    </message>
    <message>
        <source>Every SM with its blocks, and the blocks that wait</source>
        <translation>所有 SM 及其线程块，以及等待中的块</translation>
    </message>
    <message>
        <source>Occupancy against %1</source>
        <translation>占用率与%1的关系</translation>
    </message>
    <message>
        <source>SM %1</source>
        <translation>SM %1</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Thread map</source>
        <translation>线程图</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>算式</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>槽位</translation>
    </message>
    <message>
        <source>Your cap lets in only %1.</source>
        <translation>你设的上限只允许 %1 个。</translation>
    </message>
    <message>
        <source>This grid is too small to fill the GPU.</source>
        <translation>此网格太小，填不满 GPU。</translation>
    </message>
    <message>
        <source>Over 48 KiB, the host must opt in.</source>
        <translation>超过 48 KiB 时主机必须显式启用。</translation>
    </message>
    <message>
        <source>The blocks run a stand-in kernel.</source>
        <translation>这些块运行的是替身核函数。</translation>
    </message>
    <message>
        <source>One block&apos;s threads, coloured by warp</source>
        <translation>一个块的线程，按线程束着色</translation>
    </message>
    <message>
        <source>made up</source>
        <translation>虚构</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>估计</translation>
    </message>
    <message>
        <source>Chip: %1 SMs</source>
        <translation>芯片：%1 个 SM</translation>
    </message>
    <message>
        <source>This run achieves only %1 on average.</source>
        <translation>本次运行的实际占用率平均只有 %1。</translation>
    </message>
</context>
<context>
    <name>OutputPane</name>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Run main() to see it here.</source>
        <translation>运行 main() 即可在此查看。</translation>
    </message>
    <message>
        <source>Building the program…</source>
        <translation>正在构建程序…</translation>
    </message>
    <message>
        <source>Running %1: %2</source>
        <translation>正在运行 %1：%2</translation>
    </message>
    <message>
        <source>Running main(). Launches so far: %1</source>
        <translation>正在运行 main()。目前的启动数：%1</translation>
    </message>
    <message>
        <source>The program was not built.</source>
        <translation>程序未能构建。</translation>
    </message>
    <message>
        <source>The program ended with status %1.</source>
        <translation>程序以状态 %1 结束。</translation>
    </message>
    <message>
        <source>[Earlier output is left out.]</source>
        <translation>[较早的输出已省略。]</translation>
    </message>
    <message>
        <source>[Later output is left out.]</source>
        <translation>[之后的输出已省略。]</translation>
    </message>
    <message>
        <source>from before the last edit</source>
        <translation>来自上次编辑之前</translation>
    </message>
</context>
<context>
    <name>PathsPane</name>
    <message>
        <source>Paths</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Where each of the warp&apos;s lanes is</source>
        <translation>线程束各通道所在的位置</translation>
    </message>
    <message>
        <source>Reconvergence stack</source>
        <translation>重汇聚栈</translation>
    </message>
    <message>
        <source>next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>rejoin at</source>
        <translation>汇合于</translation>
    </message>
    <message>
        <source>lanes</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>The top entry runs. When it reaches its rejoin point it is popped.</source>
        <translation>栈顶项正在运行，到达汇合点后出栈。</translation>
    </message>
    <message>
        <source>This entry waits for those above it.</source>
        <translation>此项等待它上方的各项。</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>at join</source>
        <translation>在汇合点</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>阻塞</translation>
    </message>
    <message>
        <source>Each lane&apos;s program counter</source>
        <translation>各通道的程序计数器</translation>
    </message>
    <message>
        <source>at</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>state</source>
        <translation>状态</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Simulated by Warpglass; not measured on hardware</source>
        <translation>由 Warpglass 模拟，并非硬件实测</translation>
    </message>
</context>
<context>
    <name>PolicyText</name>
    <message>
        <source>cache-sensitive</source>
        <translation>缓存敏感型</translation>
    </message>
    <message>
        <source>compute-intensive</source>
        <translation>计算密集型</translation>
    </message>
    <message>
        <source>memory-intensive</source>
        <translation>访存密集型</translation>
    </message>
    <message>
        <source>unsaturated</source>
        <translation>未饱和型</translation>
    </message>
    <message>
        <source>out of work</source>
        <translation>无事可做</translation>
    </message>
    <message>
        <source>no rule</source>
        <translation>无规则</translation>
    </message>
    <message>
        <source>No rule holds</source>
        <translation>没有规则成立</translation>
    </message>
    <message>
        <source>No active warps</source>
        <translation>没有活跃线程束</translation>
    </message>
    <message>
        <source>Waiting &gt; %1 of active</source>
        <translation>等待 &gt; 活跃的 %1</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Ready for ALU</source>
        <translation>ALU 就绪</translation>
    </message>
    <message>
        <source>Ready for memory</source>
        <translation>访存就绪</translation>
    </message>
    <message>
        <source>Idle cycles ≥ %1</source>
        <translation>空闲周期 ≥ %1</translation>
    </message>
    <message>
        <source>Memory delay &lt; %1</source>
        <translation>访存延误 &lt; %1</translation>
    </message>
    <message>
        <source>Memory delay ≥ %1</source>
        <translation>访存延误 ≥ %1</translation>
    </message>
    <message>
        <source>The SM stands idle</source>
        <translation>SM 处于空闲</translation>
    </message>
    <message>
        <source>Memory keeps up</source>
        <translation>内存跟得上</translation>
    </message>
    <message>
        <source>Memory holds the SM up</source>
        <translation>内存拖慢了 SM</translation>
    </message>
    <message>
        <source>Memory delay is moderate</source>
        <translation>访存延误适中</translation>
    </message>
    <message>
        <source>Too many warps queue for memory</source>
        <translation>排队访存的线程束过多</translation>
    </message>
    <message>
        <source>Warps queue for the ALU</source>
        <translation>线程束在排队等 ALU</translation>
    </message>
    <message>
        <source>Memory bandwidth is the limit</source>
        <translation>受内存带宽限制</translation>
    </message>
    <message>
        <source>Warps wait on data, and no unit is full</source>
        <translation>线程束在等数据，且没有单元满载</translation>
    </message>
    <message>
        <source>The SM is out of work</source>
        <translation>SM 已无事可做</translation>
    </message>
    <message>
        <source>a block fewer</source>
        <translation>减少一个块</translation>
    </message>
    <message>
        <source>same blocks</source>
        <translation>块数不变</translation>
    </message>
    <message>
        <source>a block more</source>
        <translation>增加一个块</translation>
    </message>
    <message>
        <source>core down</source>
        <translation>核心降频</translation>
    </message>
    <message>
        <source>core nominal</source>
        <translation>核心标称</translation>
    </message>
    <message>
        <source>core up</source>
        <translation>核心升频</translation>
    </message>
    <message>
        <source>core held</source>
        <translation>核心保持</translation>
    </message>
    <message>
        <source>memory down</source>
        <translation>内存降频</translation>
    </message>
    <message>
        <source>memory nominal</source>
        <translation>内存标称</translation>
    </message>
    <message>
        <source>memory up</source>
        <translation>内存升频</translation>
    </message>
    <message>
        <source>memory held</source>
        <translation>内存保持</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>More than a block&apos;s worth of warps queue for memory, so a block can go at no loss, and the rest keep more of the L1.</source>
        <translation>排队访存的线程束超过一个块的量，去掉一个块没有损失，其余的块还能多用一些 L1。</translation>
    </message>
    <message>
        <source>More warps are ready than the ALUs can take: the core is the bottleneck, and memory has slack.</source>
        <translation>就绪的线程束超出了 ALU 的处理能力：瓶颈在核心，内存有余量。</translation>
    </message>
    <message>
        <source>Warps queue for memory: its bandwidth is the bottleneck, and the core has slack.</source>
        <translation>线程束在排队访存：瓶颈在内存带宽，核心有余量。</translation>
    </message>
    <message>
        <source>Warps mostly wait for data and nothing is saturated: more warps would hide the wait.</source>
        <translation>线程束大多在等数据，没有任何部件饱和：更多线程束可以隐藏等待。</translation>
    </message>
    <message>
        <source>This SM has finished, so it votes as a compute-intensive one would, for the rest to finish soon.</source>
        <translation>此 SM 已完成工作，于是按计算密集型投票，让其余 SM 尽快完成。</translation>
    </message>
    <message>
        <source>Energy mode slows what has slack, which saves power at little cost in time.</source>
        <translation>节能模式放慢有余量的部分，以很小的时间代价节省能量。</translation>
    </message>
    <message>
        <source>Performance mode speeds up only the bottleneck.</source>
        <translation>性能模式只加快瓶颈。</translation>
    </message>
</context>
<context>
    <name>ProfilePane</name>
    <message>
        <source>The source, with each line&apos;s share of the time</source>
        <translation>源代码及每行所占的时间比例</translation>
    </message>
    <message>
        <source>Colour key</source>
        <translation>颜色图例</translation>
    </message>
    <message>
        <source>Next file ›</source>
        <translation>下一个文件 ›</translation>
    </message>
    <message>
        <source>share of time: %1</source>
        <translation>时间占比：%1</translation>
    </message>
    <message>
        <source>The cycles that warps spent on each line, over the whole launch. A wait is charged to the line that it waits for.</source>
        <translation>整个启动中线程束在每行上花费的周期。等待计入被等待的那一行。</translation>
    </message>
</context>
<context>
    <name>ProgramForm</name>
    <message>
        <source>Check for bugs</source>
        <translation>检查错误</translation>
    </message>
    <message>
        <source>Run again on save</source>
        <translation>保存时重新运行</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Run main()</source>
        <translation>运行 main()</translation>
    </message>
    <message>
        <source>This code has no main(). Name a file that has one, or open it.</source>
        <translation>这段代码没有 main()。请指定或打开一个含有 main() 的文件。</translation>
    </message>
    <message>
        <source>Other source files</source>
        <translation>其他源文件</translation>
    </message>
</context>
<context>
    <name>ProgramRunText</name>
    <message>
        <source>Leak</source>
        <translation>泄漏</translation>
    </message>
    <message>
        <source>Host pointer in a kernel</source>
        <translation>内核中的主机指针</translation>
    </message>
    <message>
        <source>Device pointer on the host</source>
        <translation>主机上的设备指针</translation>
    </message>
    <message>
        <source>Use of freed memory</source>
        <translation>使用已释放的内存</translation>
    </message>
    <message>
        <source>Bad copy</source>
        <translation>错误的复制</translation>
    </message>
    <message>
        <source>Bad free</source>
        <translation>无效的 free</translation>
    </message>
    <message>
        <source>%1 bytes that were allocated here are never freed.</source>
        <translation>此处分配的 %1 字节从未释放。</translation>
    </message>
    <message>
        <source>%1 follows a pointer to the host&apos;s memory. Copy the data into memory from cudaMalloc, or allocate it with cudaMallocManaged.</source>
        <translation>%1 访问了指向主机内存的指针。请把数据复制到 cudaMalloc 分配的内存，或用 cudaMallocManaged 分配。</translation>
    </message>
    <message>
        <source>Host code touches the device memory that was allocated here. Bring it over with cudaMemcpy.</source>
        <translation>主机代码访问了此处分配的设备内存。请用 cudaMemcpy 把它取回。</translation>
    </message>
    <message>
        <source>%1 uses memory that was freed at %2.</source>
        <translation>%1 使用了在 %2 释放的内存。</translation>
    </message>
    <message>
        <source>%1 asks for %2 bytes, where there is room for %3.</source>
        <translation>%1 请求 %2 字节，但只有 %3 字节的空间。</translation>
    </message>
    <message>
        <source>%1 asks for %2 bytes, where the allocation from %3 has room for %4.</source>
        <translation>%1 请求 %2 字节，但在 %3 分配的区域只有 %4 字节的空间。</translation>
    </message>
    <message>
        <source>%1 gets a host pointer where it expects the device&apos;s, or the reverse. The destination comes first.</source>
        <translation>%1 在需要设备指针的位置得到了主机指针，或者相反。目标在前。</translation>
    </message>
    <message>
        <source>%1 gets a pointer that is null, or that points to no memory.</source>
        <translation>%1 得到的指针为空，或不指向任何内存。</translation>
    </message>
    <message>
        <source>%1 needs a __device__ or __constant__ variable itself, not its address or its name in quotes.</source>
        <translation>%1 需要 __device__ 或 __constant__ 变量本身，而不是其地址或带引号的名称。</translation>
    </message>
    <message>
        <source>%1 frees memory that was freed already at %2.</source>
        <translation>%1 释放了已在 %2 释放过的内存。</translation>
    </message>
    <message>
        <source>%1 gets a pointer that is not its to free. cudaFree takes what cudaMalloc or cudaMallocManaged gave, and cudaFreeHost what cudaMallocHost gave.</source>
        <translation>%1 得到了不该由它释放的指针。cudaFree 用于 cudaMalloc 或 cudaMallocManaged 的结果，cudaFreeHost 用于 cudaMallocHost 的结果。</translation>
    </message>
    <message>
        <source>%1: Warpglass lacks %2, so the call fails.</source>
        <translation>%1：Warpglass 没有 %2，因此调用失败。</translation>
    </message>
    <message>
        <source>%1: %2 is computed on the CPU and takes no model time, so don&apos;t compare a kernel&apos;s time with it.</source>
        <translation>%1：%2 在 CPU 上计算且不占模型时间，请勿用它与内核的时间比较。</translation>
    </message>
    <message>
        <source>%1: %2 gives numbers of the same distribution as cuRAND&apos;s, but not the same numbers.</source>
        <translation>%1：%2 给出的数与 cuRAND 分布相同，但数值不同。</translation>
    </message>
    <message>
        <source>%1: there is no room for %2 more bytes, so the call fails.</source>
        <translation>%1：没有空间再容纳 %2 字节，因此调用失败。</translation>
    </message>
    <message>
        <source>%1: %2 was not launched. It asks for %3 bytes of dynamic shared memory, and may have %4 until cudaFuncSetAttribute raises %5.</source>
        <translation>%1：%2 未启动。它请求 %3 字节动态共享内存，而在 cudaFuncSetAttribute 调高 %5 之前最多只能有 %4。</translation>
    </message>
    <message>
        <source>%1: %2 was not launched. %3</source>
        <translation>%1：%2 未启动。%3</translation>
    </message>
    <message>
        <source>%1 was launched at %2.</source>
        <translation>%1 在 %2 启动。</translation>
    </message>
    <message>
        <source>Copy to the device</source>
        <translation>复制到设备</translation>
    </message>
    <message>
        <source>Copy to the host</source>
        <translation>复制到主机</translation>
    </message>
    <message>
        <source>Copy on the device</source>
        <translation>设备内复制</translation>
    </message>
    <message>
        <source>Copy on the host</source>
        <translation>主机内复制</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>The program was stopped.</source>
        <translation>程序已被停止。</translation>
    </message>
    <message>
        <source>The program&apos;s host code crashed on a bad memory access.</source>
        <translation>程序的主机代码因非法内存访问而崩溃。</translation>
    </message>
    <message>
        <source>The program&apos;s host code aborted.</source>
        <translation>程序的主机代码已中止。</translation>
    </message>
    <message>
        <source>The program was ended by signal %1.</source>
        <translation>程序被信号 %1 终止。</translation>
    </message>
    <message>
        <source>%1 asks for %2 bytes, which run past the end of the host&apos;s memory. A negative size becomes a huge one.</source>
        <translation>%1 请求 %2 字节，超出了主机内存的末尾。负的大小会变成极大的数。</translation>
    </message>
</context>
<context>
    <name>ProgramView</name>
    <message>
        <source>Findings and advice</source>
        <translation>发现与建议</translation>
    </message>
    <message>
        <source>It doesn&apos;t compile</source>
        <translation>无法编译</translation>
    </message>
    <message>
        <source>The program can&apos;t be run</source>
        <translation>程序无法运行</translation>
    </message>
    <message>
        <source>A launch was refused</source>
        <translation>一次启动被拒绝</translation>
    </message>
    <message>
        <source>The kernel stopped: %1</source>
        <translation>核函数已停止：%1</translation>
    </message>
    <message>
        <source>The program crashed</source>
        <translation>程序崩溃了</translation>
    </message>
    <message>
        <source>Not as on a GPU</source>
        <translation>与 GPU 上不同</translation>
    </message>
    <message>
        <source>The checkers didn&apos;t finish. %1</source>
        <translation>检查器未能完成。%1</translation>
    </message>
    <message>
        <source>The checkers are off.</source>
        <translation>检查器已关闭。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>This launch was not checked.</source>
        <translation>此启动未经检查。</translation>
    </message>
    <message>
        <source>The checkers found no bug in this launch.</source>
        <translation>检查器在此启动中未发现错误。</translation>
    </message>
    <message>
        <source>running up to it…</source>
        <translation>正在运行到该处…</translation>
    </message>
    <message>
        <source>%1: it happens at this step of warp %2 in block %3.</source>
        <translation>%1：发生在块 %3 的线程束 %2 的这一步。</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>正在模拟…</translation>
    </message>
    <message>
        <source>What costs most: %1</source>
        <translation>代价最大的是：%1</translation>
    </message>
    <message>
        <source>Line %1 takes %2 of the warps&apos; time</source>
        <translation>第 %1 行占线程束时间的 %2</translation>
    </message>
    <message>
        <source>So far line %1 takes %2 of the warps&apos; time</source>
        <translation>目前第 %1 行占线程束时间的 %2</translation>
    </message>
    <message>
        <source>%1 µs of model time</source>
        <translation>模型时间 %1 µs</translation>
    </message>
    <message>
        <source>launch %1 of %2, %3 µs</source>
        <translation>第 %1 个启动，共 %2 个，%3 µs</translation>
    </message>
</context>
<context>
    <name>ProgressText</name>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>目前 %1</translation>
    </message>
    <message>
        <source>%1, about %2 left</source>
        <translation>%1，还需约 %2</translation>
    </message>
</context>
<context>
    <name>QuestionForm</name>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Predict: a choice</source>
        <translation>预测：选择题</translation>
    </message>
    <message>
        <source>Predict: a number</source>
        <translation>预测：数值</translation>
    </message>
    <message>
        <source>A challenge</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>What to ask</source>
        <translation>提问内容</translation>
    </message>
    <message>
        <source>Explanation, shown afterwards</source>
        <translation>解释（作答后显示）</translation>
    </message>
    <message>
        <source>Choices, one to a line</source>
        <translation>选项，每行一个</translation>
    </message>
    <message>
        <source>The right choice</source>
        <translation>正确选项</translation>
    </message>
    <message>
        <source>The answer, taken from the run</source>
        <translation>答案（取自运行结果）</translation>
    </message>
    <message>
        <source>Counts as right within</source>
        <translation>允许的误差</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Replace it with the current state</source>
        <translation>用当前状态替换</translation>
    </message>
    <message>
        <source>Use the current state</source>
        <translation>使用当前状态</translation>
    </message>
    <message>
        <source>A coding exercise</source>
        <translation>编程练习</translation>
    </message>
    <message>
        <source>A hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Right results are not enough</source>
        <translation>仅结果正确还不够</translation>
    </message>
    <message>
        <source>A further goal</source>
        <translation>进一步的目标</translation>
    </message>
    <message>
        <source>Solution, or reference kernel</source>
        <translation>解答或参考内核</translation>
    </message>
    <message>
        <source>Hidden sizes, one to a line</source>
        <translation>隐藏的规模，每行一个</translation>
    </message>
    <message>
        <source>Relative tolerance of results</source>
        <translation>结果的相对容差</translation>
    </message>
</context>
<context>
    <name>RemarkList</name>
    <message>
        <source>Show the line</source>
        <translation>显示该行</translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>Thread %1, warp %2</source>
        <translation>线程 %1，线程束 %2</translation>
    </message>
    <message>
        <source>reads, line %1</source>
        <translation>读取，第 %1 行</translation>
    </message>
    <message>
        <source>Thread %1, block %2</source>
        <translation>线程 %1，块 %2</translation>
    </message>
    <message>
        <source>writes, line %1</source>
        <translation>写入，第 %1 行</translation>
    </message>
    <message>
        <source>atomic, line %1</source>
        <translation>原子操作，第 %1 行</translation>
    </message>
    <message>
        <source>Race on %1</source>
        <translation>%1 上的竞争</translation>
    </message>
    <message>
        <source>Watch it happen</source>
        <translation>观看发生过程</translation>
    </message>
</context>
<context>
    <name>RooflineChart</name>
    <message>
        <source>no arithmetic, or no bytes from DRAM</source>
        <translation>没有运算，或没有来自 DRAM 的字节</translation>
    </message>
    <message>
        <source>GFLOP/s, single precision</source>
        <translation>GFLOP/s，单精度</translation>
    </message>
    <message>
        <source>GFLOP/s, double precision</source>
        <translation>GFLOP/s，双精度</translation>
    </message>
    <message>
        <source>billions of integer operations a second</source>
        <translation>每秒十亿次整数运算</translation>
    </message>
    <message>
        <source>other run</source>
        <translation>另一次运行</translation>
    </message>
    <message>
        <source>this run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>operations per byte of DRAM traffic</source>
        <translation>每字节 DRAM 流量的运算数</translation>
    </message>
    <message>
        <source>memory limit</source>
        <translation>内存上限</translation>
    </message>
    <message>
        <source>arithmetic limit</source>
        <translation>算力上限</translation>
    </message>
    <message>
        <source>operations/byte</source>
        <translation>运算次数/字节</translation>
    </message>
</context>
<context>
    <name>RunCards</name>
    <message>
        <source>Active</source>
        <translation>活跃</translation>
    </message>
    <message>
        <source>Eligible</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Issued</source>
        <translation>发射</translation>
    </message>
    <message>
        <source>Occupancy: %1 achieved, %2 theoretical</source>
        <translation>占用率：实际 %1，理论 %2</translation>
    </message>
</context>
<context>
    <name>RunDisplay</name>
    <message>
        <source>The two runs on one time axis</source>
        <translation>同一时间轴上的两次运行</translation>
    </message>
</context>
<context>
    <name>ScenarioText</name>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>%1 of launch %2</source>
        <translation>启动 %2 的%1</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>编译</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>Problem size</source>
        <translation>问题规模</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>流</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>调度器</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>放置方式</translation>
    </message>
    <message>
        <source>Reconvergence</source>
        <translation>重汇聚</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Hardware queues</source>
        <translation>硬件队列</translation>
    </message>
    <message>
        <source>Core clock</source>
        <translation>核心频率</translation>
    </message>
    <message>
        <source>Memory clock</source>
        <translation>内存频率</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Most blocks</source>
        <translation>最多块数</translation>
    </message>
    <message>
        <source>First block target</source>
        <translation>初始目标块数</translation>
    </message>
    <message>
        <source>Carveout</source>
        <translation>共享内存划分</translation>
    </message>
    <message>
        <source>Action table</source>
        <translation>动作表</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>The code was edited</source>
        <translation>代码已修改</translation>
    </message>
    <message>
        <source>Other settings differ</source>
        <translation>其他设置不同</translation>
    </message>
    <message>
        <source>Warp formation</source>
        <translation>线程束组成</translation>
    </message>
    <message>
        <source>Urgent from cycle</source>
        <translation>紧急起始周期</translation>
    </message>
    <message>
        <source>Preemption</source>
        <translation>抢占</translation>
    </message>
</context>
<context>
    <name>SchedulingView</name>
    <message>
        <source>This cycle</source>
        <translation>本周期</translation>
    </message>
    <message>
        <source>Active, eligible and issued warps</source>
        <translation>活跃、就绪和已发射的线程束</translation>
    </message>
    <message>
        <source>Where the warps spent the run</source>
        <translation>线程束的时间花在哪里</translation>
    </message>
    <message>
        <source>The share of each state, and achieved occupancy</source>
        <translation>各状态的比例和实际占用率</translation>
    </message>
    <message>
        <source>Memory access</source>
        <translation>内存访问</translation>
    </message>
    <message>
        <source>In this cycle: %1 active, %2 eligible, %3 issued.</source>
        <translation>本周期：活跃 %1，就绪 %2，发射 %3。</translation>
    </message>
    <message>
        <source>More resident warps could hide the wait.</source>
        <translation>更多的驻留线程束可以隐藏等待。</translation>
    </message>
    <message>
        <source>The SM&apos;s warps</source>
        <translation>SM 的线程束</translation>
    </message>
    <message>
        <source>What each warp does, cycle by cycle</source>
        <translation>每个线程束逐周期的行为</translation>
    </message>
    <message>
        <source>The issue slot, cycle by cycle</source>
        <translation>逐周期的发射槽</translation>
    </message>
    <message>
        <source>Which warp issued in each of the last cycles</source>
        <translation>最近各周期由哪个线程束发射</translation>
    </message>
    <message>
        <source>One access&apos;s lanes on sectors or banks</source>
        <translation>一次访问的各通道对应的扇区或存储体</translation>
    </message>
    <message>
        <source>Go to this warp&apos;s next or previous access. Click a row to choose another warp.</source>
        <translation>跳到此线程束的下一次或上一次访问。点击某一行可选择其他线程束。</translation>
    </message>
    <message>
        <source>The previous SM</source>
        <translation>上一个 SM</translation>
    </message>
    <message>
        <source>SM ›</source>
        <translation>SM ›</translation>
    </message>
    <message>
        <source>The next SM. The Occupancy tab&apos;s chip picks any.</source>
        <translation>下一个 SM。在“占用率”页的芯片中可任选一个。</translation>
    </message>
    <message>
        <source>Scheduler ›</source>
        <translation>调度器 ›</translation>
    </message>
    <message>
        <source>Each scheduler has its own share of the warps. Show the next one&apos;s.</source>
        <translation>每个调度器各管一部分线程束。显示下一个调度器的。</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>打乱</translation>
    </message>
    <message>
        <source>Reorder the blocks and warps. CUDA promises no order, so a kernel with a race, or with atomics whose order matters, can give other results.</source>
        <translation>重排块和线程束。CUDA 不保证顺序，因此有竞争的内核，或原子操作顺序会影响结果的内核，可能给出不同结果。</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in; the wheel does too</source>
        <translation>放大；也可用滚轮</translation>
    </message>
    <message>
        <source>Inside the SM</source>
        <translation>SM 内部</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>完整运行</translation>
    </message>
    <message>
        <source>Group by block</source>
        <translation>按块分组</translation>
    </message>
    <message>
        <source>Group by scheduler</source>
        <translation>按调度器分组</translation>
    </message>
    <message>
        <source>Inside SM %1</source>
        <translation>SM %1 内部</translation>
    </message>
    <message>
        <source>SM %1</source>
        <translation>SM %1</translation>
    </message>
    <message>
        <source>Replaying to this cycle…</source>
        <translation>正在重放到此周期…</translation>
    </message>
    <message>
        <source>This stretch was not replayed.</source>
        <translation>这一段未被重放。</translation>
    </message>
    <message>
        <source>This SM gets no block.</source>
        <translation>此 SM 没有分到线程块。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>block %1, warp %2</source>
        <translation>块 %1，线程束 %2</translation>
    </message>
    <message>
        <source>This warp makes none. Click another warp&apos;s row to see its loads and stores.</source>
        <translation>此线程束没有访存。点击其他线程束所在的行，可查看其加载和存储。</translation>
    </message>
    <message>
        <source>while one warp waits, others run</source>
        <translation>一个线程束等待时，其他的在运行</translation>
    </message>
    <message>
        <source>Bank conflicts make shared memory repeat its passes.</source>
        <translation>存储体冲突使共享内存重复访问多轮。</translation>
    </message>
    <message>
        <source>Over the run, %1 of issue slots are used: %2</source>
        <translation>整个运行中发射槽利用率为 %1：%2</translation>
    </message>
    <message>
        <source>As far as simulated, %1 of issue slots are used: %2</source>
        <translation>就已模拟的部分而言，发射槽利用率为 %1：%2</translation>
    </message>
</context>
<context>
    <name>SmPane</name>
    <message>
        <source>%1 warp slots, one scheduler</source>
        <translation>%1 个线程束槽位，一个调度器</translation>
    </message>
    <message>
        <source>Scheduler %1</source>
        <translation>调度器 %1</translation>
    </message>
    <message>
        <source>Each scheduler issues from its own warp slots, at most one instruction a cycle.</source>
        <translation>每个调度器从自己的线程束槽位中发射，每周期最多一条指令。</translation>
    </message>
    <message>
        <source>Warp slot %1: empty</source>
        <translation>线程束槽位 %1：空</translation>
    </message>
    <message>
        <source>Block %1, warp %2
Threads %3 to %4, in warp slot %5</source>
        <translation>块 %1，线程束 %2
线程 %3 至 %4，位于槽位 %5</translation>
    </message>
    <message>
        <source>%1: a block needs %2 and takes %3 of %4
%5</source>
        <translation>%1：一个块需要 %2，占用 %4 中的 %3
%5</translation>
    </message>
    <message>
        <source>Registers (est.)</source>
        <translation>寄存器（估计）</translation>
    </message>
    <message>
        <source>fits %1</source>
        <translation>容纳 %1</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>The next block does not fit.</source>
        <translation>下一个块放不下。</translation>
    </message>
    <message>
        <source>The next block does not fit: each scheduler has its own share of the registers, and no share has room.</source>
        <translation>下一个块放不下：每个调度器各有一份寄存器，哪一份都没有空间了。</translation>
    </message>
</context>
<context>
    <name>SourcePane</name>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>PTX</source>
        <translation>PTX</translation>
    </message>
    <message>
        <source>The kernel, with the current line lit</source>
        <translation>核函数，当前行已高亮</translation>
    </message>
    <message>
        <source>Line %1, over the whole grid
Warps that ran it: %2. With some threads off: %3. Lanes busy: %4.</source>
        <translation>第 %1 行，整个网格
执行过的线程束：%2。其中有线程关闭的：%3。忙碌通道：%4。</translation>
    </message>
    <message>
        <source>CUDA C++</source>
        <translation>CUDA C++</translation>
    </message>
    <message>
        <source>divergent/all warps, lanes busy</source>
        <translation>分化/全部线程束，忙碌通道</translation>
    </message>
</context>
<context>
    <name>StartOptions</name>
    <message>
        <source>There is no display. --export and warpglass-cli work without one.</source>
        <translation>没有可用的显示器。--export 和 warpglass-cli 无需显示器。</translation>
    </message>
    <message>
        <source>Shows how a GPU schedules work.</source>
        <translation>展示 GPU 如何调度工作。</translation>
    </message>
    <message>
        <source>A scenario or lesson, a .cu or .ptx file, or a compiler or profiler log.</source>
        <translation>场景或课程、.cu 或 .ptx 文件，或者编译器、性能分析器的日志。</translation>
    </message>
    <message>
        <source>The number of a bundled lesson to open.</source>
        <translation>要打开的自带课程的编号。</translation>
    </message>
    <message>
        <source>The lesson&apos;s step, from 1.</source>
        <translation>课程的步骤，从 1 开始。</translation>
    </message>
    <message>
        <source>The size of the window or picture.</source>
        <translation>窗口或图片的大小。</translation>
    </message>
    <message>
        <source>light or dark.</source>
        <translation>light 或 dark。</translation>
    </message>
    <message>
        <source>en, de or zh_CN.</source>
        <translation>en、de 或 zh_CN。</translation>
    </message>
    <message>
        <source>Write a PNG, SVG, PDF or GIF, and exit. Needs no display.</source>
        <translation>写出 PNG、SVG、PDF 或 GIF 后退出。无需显示器。</translation>
    </message>
    <message>
        <source>The cycle to export.</source>
        <translation>要导出的周期。</translation>
    </message>
    <message>
        <source>The length of a GIF.</source>
        <translation>GIF 的时长。</translation>
    </message>
    <message>
        <source>Export the whole window, as PNG.</source>
        <translation>把整个窗口导出为 PNG。</translation>
    </message>
    <message>
        <source>The tab: %1.</source>
        <translation>标签页：%1。</translation>
    </message>
    <message>
        <source>The file&apos;s encoding, such as GBK or Shift_JIS, if it is not UTF-8.</source>
        <translation>文件的编码（若不是 UTF-8），如 GBK 或 Shift_JIS。</translation>
    </message>
</context>
<context>
    <name>StepCard</name>
    <message>
        <source>Type a number.</source>
        <translation>请输入一个数字。</translation>
    </message>
    <message>
        <source>Just show me</source>
        <translation>直接看答案</translation>
    </message>
    <message>
        <source>Show a solution</source>
        <translation>显示一种解答</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>你的预测</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Give me a hint</source>
        <translation>给我提示</translation>
    </message>
    <message>
        <source>Change my answer</source>
        <translation>修改我的答案</translation>
    </message>
    <message>
        <source>Start this lesson again</source>
        <translation>重新开始此课程</translation>
    </message>
    <message>
        <source>The wrong cells</source>
        <translation>错误的单元</translation>
    </message>
    <message>
        <source>The end of this lesson</source>
        <translation>此课程结束</translation>
    </message>
</context>
<context>
    <name>SweepText</name>
    <message>
        <source>Over block size</source>
        <translation>按线程块大小</translation>
    </message>
    <message>
        <source>Over block shape</source>
        <translation>按线程块形状</translation>
    </message>
    <message>
        <source>Over resident blocks</source>
        <translation>按驻留块数</translation>
    </message>
    <message>
        <source>Threads per block</source>
        <translation>每块线程数</translation>
    </message>
    <message>
        <source>Block shape</source>
        <translation>线程块形状</translation>
    </message>
    <message>
        <source>Resident blocks per SM</source>
        <translation>每个 SM 的驻留块数</translation>
    </message>
    <message>
        <source>Not run yet.</source>
        <translation>尚未运行。</translation>
    </message>
    <message>
        <source>%1 µs of model time. Click to load it.</source>
        <translation>模型时间 %1 µs。点击可载入。</translation>
    </message>
    <message>
        <source>%1: %2 occupancy</source>
        <translation>%1：占用率 %2</translation>
    </message>
    <message>
        <source>Only %1 has a time</source>
        <translation>只有 %1 有时间</translation>
    </message>
    <message>
        <source>No launch is faster than the others: all %1 tie</source>
        <translation>没有哪个启动更快：全部 %1 个并列</translation>
    </message>
    <message>
        <source>%1 launches tie for fastest</source>
        <translation>%1 个启动并列最快</translation>
    </message>
    <message>
        <source>A tie for fastest: %1</source>
        <translation>并列最快：%1</translation>
    </message>
    <message>
        <source>Blocks of %1 are fastest, at %2 occupancy</source>
        <translation>大小为 %1 的线程块最快，占用率 %2</translation>
    </message>
    <message>
        <source>A cap of %1 per SM is fastest, at %2 occupancy</source>
        <translation>每个 SM 限 %1 块时最快，占用率 %2</translation>
    </message>
    <message>
        <source>%1 is fastest, at %2 occupancy</source>
        <translation>%1 最快，占用率为 %2</translation>
    </message>
    <message>
        <source>The fullest is not the fastest: at %1 the best takes %2× as long.</source>
        <translation>最满的并非最快：占用率 %1 时，最好也要 %2 倍的时间。</translation>
    </message>
    <message>
        <source>Launches with no time: %1. %2</source>
        <translation>没有时间的启动：%1。%2</translation>
    </message>
    <message>
        <source>Running the launches…</source>
        <translation>正在运行各次启动…</translation>
    </message>
    <message>
        <source>No launch has finished</source>
        <translation>没有已完成的启动</translation>
    </message>
    <message>
        <source>Times are the model&apos;s, for optimized code.</source>
        <translation>时间为模型值，针对优化后的代码。</translation>
    </message>
    <message>
        <source>So far: %1</source>
        <translation>目前：%1</translation>
    </message>
    <message>
        <source>fastest</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>tie</source>
        <translation>并列</translation>
    </message>
    <message>
        <source>model time, µs</source>
        <translation>模型时间（µs）</translation>
    </message>
    <message>
        <source>occupancy</source>
        <translation>占用率</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>issued</source>
        <translation>发射</translation>
    </message>
    <message>
        <source>eligible</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>fetch</source>
        <translation>取指</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>访存</translation>
    </message>
    <message>
        <source>execution</source>
        <translation>执行</translation>
    </message>
    <message>
        <source>barrier</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>throttled</source>
        <translation>受限</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Reads a kernel argument.</source>
        <translation>读取核函数参数。</translation>
    </message>
    <message>
        <source>Loads from memory.</source>
        <translation>从内存加载。</translation>
    </message>
    <message>
        <source>Stores to memory.</source>
        <translation>存入内存。</translation>
    </message>
    <message>
        <source>Reads, changes and writes memory in one step.</source>
        <translation>一步完成内存的读取、修改和写回。</translation>
    </message>
    <message>
        <source>Jumps in the lanes whose predicate holds.</source>
        <translation>谓词为真的通道跳转。</translation>
    </message>
    <message>
        <source>Jumps.</source>
        <translation>跳转。</translation>
    </message>
    <message>
        <source>Compares, and sets a true-or-false predicate in each lane.</source>
        <translation>比较，并在每个通道中设置一个真假谓词。</translation>
    </message>
    <message>
        <source>Picks one of two values by a predicate, with no branch.</source>
        <translation>按谓词在两个值中取一个，无需分支。</translation>
    </message>
    <message>
        <source>Multiplies, then adds.</source>
        <translation>先乘后加。</translation>
    </message>
    <message>
        <source>Copies a value.</source>
        <translation>复制一个值。</translation>
    </message>
    <message>
        <source>Reads a built-in value, such as the thread&apos;s index.</source>
        <translation>读取内置值，如线程索引。</translation>
    </message>
    <message>
        <source>Converts between types.</source>
        <translation>类型转换。</translation>
    </message>
    <message>
        <source>Converts an address between a memory space and the generic one.</source>
        <translation>在某个内存空间与通用空间之间转换地址。</translation>
    </message>
    <message>
        <source>Waits for the block&apos;s other threads.</source>
        <translation>等待块中的其他线程。</translation>
    </message>
    <message>
        <source>Ends these threads.</source>
        <translation>结束这些线程。</translation>
    </message>
    <message>
        <source>Works across the warp&apos;s lanes.</source>
        <translation>跨线程束的各通道操作。</translation>
    </message>
    <message>
        <source>Arithmetic or logic, in each lane by itself.</source>
        <translation>算术或逻辑运算，各通道独立进行。</translation>
    </message>
    <message>
        <source>A call, or other control.</source>
        <translation>调用或其他控制指令。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>DYNCTA</source>
        <translation>DYNCTA</translation>
    </message>
    <message>
        <source>Equalizer: energy</source>
        <translation>Equalizer：节能</translation>
    </message>
    <message>
        <source>Equalizer: performance</source>
        <translation>Equalizer：性能</translation>
    </message>
    <message>
        <source>Greedy, then oldest</source>
        <translation>贪心再最老</translation>
    </message>
    <message>
        <source>Loose round-robin</source>
        <translation>松散轮询</translation>
    </message>
    <message>
        <source>Two-level</source>
        <translation>两级</translation>
    </message>
    <message>
        <source>Cache-conscious (CCWS)</source>
        <translation>缓存感知（CCWS）</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>按原样</translation>
    </message>
    <message>
        <source>Optimized</source>
        <translation>优化</translation>
    </message>
    <message>
        <source>Round-robin</source>
        <translation>轮询</translation>
    </message>
    <message>
        <source>Most room</source>
        <translation>空位最多</translation>
    </message>
    <message>
        <source>Stack (before Volta)</source>
        <translation>栈（Volta 之前）</translation>
    </message>
    <message>
        <source>Independent (Volta on)</source>
        <translation>独立（Volta 起）</translation>
    </message>
    <message>
        <source>exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>held back</source>
        <translation>被暂缓</translation>
    </message>
    <message>
        <source>Moves data to or from memory.</source>
        <translation>从内存读取或向内存写入数据。</translation>
    </message>
</context>
<context>
    <name>ThreadMap</name>
    <message>
        <source>threadIdx %1</source>
        <translation>threadIdx %1</translation>
    </message>
    <message>
        <source>Linear ID %1</source>
        <translation>线性编号 %1</translation>
    </message>
    <message>
        <source>Linear ID %1 + %2 × %3 + %4 × %5 = %6</source>
        <translation>线性编号 %1 + %2 × %3 + %4 × %5 = %6</translation>
    </message>
    <message>
        <source>Warp %1, lane %2</source>
        <translation>线程束 %1，通道 %2</translation>
    </message>
    <message>
        <source>Global %1 = blockIdx %2 × blockDim %3 + threadIdx %4 = %5</source>
        <translation>全局 %1 = blockIdx %2 × blockDim %3 + threadIdx %4 = %5</translation>
    </message>
    <message>
        <source>Block %1: %2 threads in %3 warps, each numbered at its first thread.</source>
        <translation>块 %1：%2 个线程组成 %3 个线程束，编号标在各自的第一个线程上。</translation>
    </message>
    <message>
        <source>The shape is made up.</source>
        <translation>形状是虚构的。</translation>
    </message>
    <message>
        <source>Idle lanes of the last warp: %1</source>
        <translation>最后一个线程束的空闲通道：%1</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>Scheduling</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>分化</translation>
    </message>
    <message>
        <source>Equalizer</source>
        <translation>Equalizer</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Pin this run, then change anything.</source>
        <translation>固定此次运行，然后更改任意设置。</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>从这里开始</translation>
    </message>
    <message>
        <source>Warpglass</source>
        <translation>Warpglass</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Save the source…</source>
        <translation>保存源码…</translation>
    </message>
    <message>
        <source>Export the view as PNG, SVG or PDF…</source>
        <translation>把视图导出为 PNG、SVG 或 PDF…</translation>
    </message>
    <message>
        <source>Export an animation…</source>
        <translation>导出动画…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Copy the view as a picture</source>
        <translation>把视图复制为图片</translation>
    </message>
    <message>
        <source>Add the current state to my lesson</source>
        <translation>把当前状态添加到我的课程</translation>
    </message>
    <message>
        <source>Back to the examples</source>
        <translation>回到示例</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Hide or reveal the results</source>
        <translation>隐藏或揭晓结果</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Actual size</source>
        <translation>实际大小</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>浅色或深色</translation>
    </message>
    <message>
        <source>Movement on or off</source>
        <translation>开关动画效果</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Paste compiler, profiler or deviceQuery output…</source>
        <translation>粘贴编译器、性能分析器或 deviceQuery 的输出…</translation>
    </message>
    <message>
        <source>Open again with the encoding</source>
        <translation>用以下编码重新打开</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西欧</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Run main()</source>
        <translation>运行 main()</translation>
    </message>
</context>
<context>
    <name>TransportBar</name>
    <message>
        <source>Position in the run</source>
        <translation>运行中的位置</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>从头开始</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>下一个事件</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Speed %1×</source>
        <translation>速度 %1×</translation>
    </message>
</context>
<context>
    <name>VariablesTable</name>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>What the source&apos;s variables hold in each lane</source>
        <translation>源代码中的变量在各通道中的值</translation>
    </message>
    <message>
        <source>lane</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Thread %1</source>
        <translation>线程 %1</translation>
    </message>
    <message>
        <source>%1, declared in line %2</source>
        <translation>%1，声明于第 %2 行</translation>
    </message>
    <message>
        <source>Optimized code has no variables.</source>
        <translation>优化后的代码没有变量。</translation>
    </message>
    <message>
        <source>No variable can be followed here.</source>
        <translation>这里没有可跟踪的变量。</translation>
    </message>
    <message>
        <source>Shown are local numbers whose address is never taken, in code that clang compiled as written.</source>
        <translation>只显示从未被取地址的局部数值变量，且代码须由 clang 按原样编译。</translation>
    </message>
</context>
<context>
    <name>VerdictText</name>
    <message>
        <source>Simulating…</source>
        <translation>正在模拟…</translation>
    </message>
    <message>
        <source>The run was stopped.</source>
        <translation>运行已停止。</translation>
    </message>
    <message>
        <source>✗ Not quite. Try again.</source>
        <translation>✗ 不太对，请再试一次。</translation>
    </message>
    <message>
        <source>✗ Too high. Try again.</source>
        <translation>✗ 偏高，请再试一次。</translation>
    </message>
    <message>
        <source>✗ Too low. Try again.</source>
        <translation>✗ 偏低，请再试一次。</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>未作答</translation>
    </message>
    <message>
        <source>Your answer: %1</source>
        <translation>你的答案：%1</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>✓ Right: %1</source>
        <translation>✓ 正确：%1</translation>
    </message>
    <message>
        <source>✗ Not quite. Answer: %1</source>
        <translation>✗ 不太对。答案：%1</translation>
    </message>
    <message>
        <source>✓ Solved</source>
        <translation>✓ 已完成</translation>
    </message>
    <message>
        <source>Not there yet</source>
        <translation>尚未达成</translation>
    </message>
    <message>
        <source>The results are right.</source>
        <translation>结果正确。</translation>
    </message>
    <message>
        <source>Your teacher may try other sizes too.</source>
        <translation>老师可能还会尝试其他规模。</translation>
    </message>
    <message>
        <source>Score: %1 of %2</source>
        <translation>得分：%1 / %2</translation>
    </message>
    <message>
        <source>Worked on: %1 of %2</source>
        <translation>已作答：%1 / %2</translation>
    </message>
    <message>
        <source>Save this file, and hand it in.</source>
        <translation>保存此文件并提交。</translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>stand-in: no time</source>
        <translation>替身：无时间</translation>
    </message>
    <message>
        <source>model cycle %1 of %2</source>
        <translation>模型周期 %1，共 %2</translation>
    </message>
</context>
<context>
    <name>ViewPane</name>
    <message>
        <source>What is happening</source>
        <translation>正在发生什么</translation>
    </message>
    <message>
        <source>This launch can&apos;t run</source>
        <translation>此启动无法运行</translation>
    </message>
    <message>
        <source>The kernel stopped: %1</source>
        <translation>核函数已停止：%1</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>正在模拟…</translation>
    </message>
    <message>
        <source>Nothing has run</source>
        <translation>尚未运行</translation>
    </message>
    <message>
        <source>This is a stand-in kernel</source>
        <translation>这是替身核函数</translation>
    </message>
    <message>
        <source>Only its figures were imported, so only its occupancy is real.</source>
        <translation>只导入了它的数值，所以只有占用率是真实的。</translation>
    </message>
    <message>
        <source>Show this view&apos;s example ›</source>
        <translation>显示此视图的示例 ›</translation>
    </message>
    <message>
        <source>Estimate for the whole run: %1 µs, from %2 of its %3 blocks.</source>
        <translation>整个运行的估计值：%1 µs，依据 %3 个块中的 %2 个。</translation>
    </message>
    <message>
        <source>It may be far off for this kernel.</source>
        <translation>对此内核可能偏差很大。</translation>
    </message>
    <message>
        <source>The Program tab tells more.</source>
        <translation>“程序”标签页有更多信息。</translation>
    </message>
</context>
<context>
    <name>WarpRows</name>
    <message>
        <source>scheduler %1</source>
        <translation>调度器 %1</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>块 %1</translation>
    </message>
    <message>
        <source>block %1, warp %2</source>
        <translation>块 %1，线程束 %2</translation>
    </message>
    <message>
        <source>A row per scheduler: green where it issued, grey where no warp was eligible.</source>
        <translation>每个调度器一行：绿色表示有发射，灰色表示没有就绪线程束。</translation>
    </message>
    <message>
        <source>stream %1</source>
        <translation>流 %1</translation>
    </message>
    <message>
        <source>The stream&apos;s kernels over the whole run</source>
        <translation>此流的核函数在整个运行中的分布</translation>
    </message>
    <message>
        <source>No warp runs in this slot.</source>
        <translation>此槽位中没有线程束。</translation>
    </message>
    <message>
        <source>model cycle</source>
        <translation>模型周期</translation>
    </message>
    <message>
        <source>Issue slots</source>
        <translation>发射槽</translation>
    </message>
</context>
<context>
    <name>WarpText</name>
    <message>
        <source>issues</source>
        <translation>发射</translation>
    </message>
    <message>
        <source>eligible</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>waits for code</source>
        <translation>等待代码</translation>
    </message>
    <message>
        <source>at a barrier</source>
        <translation>在屏障处</translation>
    </message>
    <message>
        <source>its unit is full</source>
        <translation>所需单元已满</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>held back</source>
        <translation>被暂缓</translation>
    </message>
    <message>
        <source>waits for its stores</source>
        <translation>等待其存储完成</translation>
    </message>
    <message>
        <source>waits for %1</source>
        <translation>等待 %1</translation>
    </message>
    <message>
        <source>Has ended, and waits for its stores to be acknowledged</source>
        <translation>已结束，正在等待存储操作的确认</translation>
    </message>
    <message>
        <source>Waits for %1 on %2</source>
        <translation>等待%2的 %1</translation>
    </message>
    <message>
        <source>Issues %1 on %2</source>
        <translation>发射%2的 %1</translation>
    </message>
    <message>
        <source>Next is %1 on %2</source>
        <translation>下一条是%2的 %1</translation>
    </message>
    <message>
        <source>The data comes from shared memory.</source>
        <translation>数据来自共享内存。</translation>
    </message>
    <message>
        <source>L1 hit.</source>
        <translation>L1 命中。</translation>
    </message>
    <message>
        <source>L1 miss; the data comes from L2.</source>
        <translation>L1 未命中；数据来自 L2。</translation>
    </message>
    <message>
        <source>L1 and L2 miss; the data comes from DRAM.</source>
        <translation>L1 和 L2 均未命中；数据来自 DRAM。</translation>
    </message>
    <message>
        <source>Block %1, warp %2, cycle %3: %4 for %5 more</source>
        <translation>块 %1，线程束 %2，周期 %3：%4，还将持续 %5 个周期</translation>
    </message>
    <message>
        <source>one warp waits for code</source>
        <translation>一个线程束在等待代码</translation>
    </message>
    <message>
        <source>%1 warps wait for code</source>
        <translation>%1 个线程束在等待代码</translation>
    </message>
    <message>
        <source>one warp waits for memory</source>
        <translation>一个线程束在等待内存</translation>
    </message>
    <message>
        <source>%1 warps wait for memory</source>
        <translation>%1 个线程束在等待内存</translation>
    </message>
    <message>
        <source>one warp waits for a result</source>
        <translation>一个线程束在等待结果</translation>
    </message>
    <message>
        <source>%1 warps wait for results</source>
        <translation>%1 个线程束在等待结果</translation>
    </message>
    <message>
        <source>one warp waits at a barrier</source>
        <translation>一个线程束在屏障处等待</translation>
    </message>
    <message>
        <source>%1 warps wait at a barrier</source>
        <translation>%1 个线程束在屏障处等待</translation>
    </message>
    <message>
        <source>one warp waits for a full unit</source>
        <translation>一个线程束在等待已满的单元</translation>
    </message>
    <message>
        <source>%1 warps wait for a full unit</source>
        <translation>%1 个线程束在等待已满的单元</translation>
    </message>
    <message>
        <source>one warp is paused</source>
        <translation>一个线程束已暂停</translation>
    </message>
    <message>
        <source>%1 warps are paused</source>
        <translation>%1 个线程束已暂停</translation>
    </message>
    <message>
        <source>one warp is held back</source>
        <translation>一个线程束被暂缓</translation>
    </message>
    <message>
        <source>%1 warps are held back</source>
        <translation>%1 个线程束被暂缓</translation>
    </message>
    <message>
        <source>one warp waits for its turn</source>
        <translation>一个线程束在等待轮到自己</translation>
    </message>
    <message>
        <source>%1 warps wait for their turn</source>
        <translation>%1 个线程束在等待轮到自己</translation>
    </message>
    <message>
        <source>warps wait for instructions</source>
        <translation>线程束在等待指令</translation>
    </message>
    <message>
        <source>warps wait for memory</source>
        <translation>线程束在等待内存</translation>
    </message>
    <message>
        <source>warps wait for earlier results</source>
        <translation>线程束在等待先前的结果</translation>
    </message>
    <message>
        <source>warps wait at barriers</source>
        <translation>线程束在屏障处等待</translation>
    </message>
    <message>
        <source>the units they need are full</source>
        <translation>所需的单元已满</translation>
    </message>
    <message>
        <source>blocks are paused</source>
        <translation>线程块被暂停</translation>
    </message>
    <message>
        <source>the scheduler holds loads back</source>
        <translation>调度器暂缓了加载</translation>
    </message>
</context>
<context>
    <name>WaysPlot</name>
    <message>
        <source>Time against ways</source>
        <translation>时间与路数的关系</translation>
    </message>
    <message>
        <source>Model time, µs</source>
        <translation>模型时间（µs）</translation>
    </message>
    <message>
        <source>Ways</source>
        <translation>路数</translation>
    </message>
</context>
<context>
    <name>WhatIfText</name>
    <message>
        <source>Wait for blocks to end</source>
        <translation>等待线程块结束</translation>
    </message>
    <message>
        <source>Save and restore blocks</source>
        <translation>保存并恢复线程块</translation>
    </message>
    <message>
        <source>In order, as on a GPU</source>
        <translation>按顺序，与 GPU 相同</translation>
    </message>
    <message>
        <source>Even threads first</source>
        <translation>偶数线程在前</translation>
    </message>
    <message>
        <source>Down the columns</source>
        <translation>按列</translation>
    </message>
    <message>
        <source>A what-if: no GPU forms warps this way (%1).</source>
        <translation>假设情形：没有 GPU 这样组成线程束（%1）。</translation>
    </message>
    <message>
        <source>The urgent kernel has not arrived yet</source>
        <translation>紧急内核尚未到达</translation>
    </message>
    <message>
        <source>The urgent kernel waits for a block to end</source>
        <translation>紧急内核在等待某个线程块结束</translation>
    </message>
    <message>
        <source>The blocks are stopped, and are being saved</source>
        <translation>线程块已停止，正在保存</translation>
    </message>
    <message>
        <source>The urgent kernel runs</source>
        <translation>紧急内核正在运行</translation>
    </message>
    <message>
        <source>The saved blocks are being restored</source>
        <translation>正在恢复已保存的线程块</translation>
    </message>
    <message>
        <source>The urgent kernel is done</source>
        <translation>紧急内核已完成</translation>
    </message>
    <message>
        <source>The urgent kernel starts %1 µs after it arrives, and is done after %2 µs.</source>
        <translation>紧急内核在到达后 %1 µs 启动，%2 µs 后完成。</translation>
    </message>
    <message>
        <source>Nothing is saved.</source>
        <translation>无需保存任何内容。</translation>
    </message>
    <message>
        <source>%1 of registers and shared memory are saved in %2 µs, and restored in %3 µs.</source>
        <translation>%1 的寄存器和共享内存用 %2 µs 保存，用 %3 µs 恢复。</translation>
    </message>
</context>
<context>
    <name>warpglass::RunController</name>
    <message>
        <source>Replaying, %1. Stop</source>
        <translation>正在重放，%1。停止</translation>
    </message>
    <message>
        <source>Simulating: %1. Stop</source>
        <translation>正在模拟：%1。停止</translation>
    </message>
    <message>
        <source>More runs: about %1 left. Stop</source>
        <translation>更多运行：还需约 %1。停止</translation>
    </message>
    <message>
        <source>Simulating. Stop</source>
        <translation>正在模拟。停止</translation>
    </message>
</context>
<context>
    <name>warpglass::Window</name>
    <message>
        <source>Compiling. Stop</source>
        <translation>正在编译。停止</translation>
    </message>
    <message>
        <source>All settings</source>
        <translation>全部设置</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Warpglass</source>
        <translation>Warpglass</translation>
    </message>
    <message>
        <source>Esc leaves. Page Down and Page Up step, H hides the results, and %1 to %2 choose the view.</source>
        <translation>Esc 退出。Page Down 和 Page Up 单步，H 隐藏结果，%1 到 %2 选择视图。</translation>
    </message>
    <message>
        <source>Running main(). Stop</source>
        <translation>正在运行 main()。停止</translation>
    </message>
    <message>
        <source>The host code of %1 will run on this computer with your rights: it can read, change and delete your files. Run it only if you trust its author.</source>
        <translation>%1 的主机代码将以你的权限在这台电脑上运行：它可以读取、修改和删除你的文件。请仅在信任其作者时运行。</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
</TS>
