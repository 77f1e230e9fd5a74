<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Text</name>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Usage: %1 [options] %2</source>
        <translation>用法：%1 [选项] %2</translation>
    </message>
    <message>
        <source>table, json, csv or markdown.</source>
        <translation>table、json、csv 或 markdown。</translation>
    </message>
    <message>
        <source>Only matching runs, such as &apos;gemm gpu:b200 latency&lt;2ms&apos;.</source>
        <translation>仅限匹配的运行，例如 &apos;gemm gpu:b200 latency&lt;2ms&apos;。</translation>
    </message>
    <message>
        <source>A run&apos;s digest, the start of it, or its external id.</source>
        <translation>运行的摘要值、其开头部分或外部 ID。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1 需要 %2 到 %3 之间的整数，而不是“%4”。</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not &quot;%3&quot;.</source>
        <translation>--%1 需要 %2 之一，而不是“%3”。</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 不是文件夹。</translation>
    </message>
    <message>
        <source>Serving runs, which are not shown: %1.</source>
        <translation>未显示的推理服务运行：%1。</translation>
    </message>
    <message>
        <source>Unrelated files, which were passed over: %1.</source>
        <translation>已跳过的无关文件：%1。</translation>
    </message>
    <message>
        <source>No loaded run has the ID &quot;%1&quot;.</source>
        <translation>已加载的运行中没有 ID“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ambiguous: it fits %2 runs, such as %3.</source>
        <translation>“%1”有歧义：它匹配 %2 次运行，例如 %3。</translation>
    </message>
    <message>
        <source>How far from 1 a ratio still matches. The default is 5.</source>
        <translation>比值偏离 1 多少仍算一致。默认为 5。</translation>
    </message>
    <message>
        <source>--margin takes a percentage from 0 to below 100.</source>
        <translation>--margin 需要一个不小于 0 且小于 100 的百分数。</translation>
    </message>
    <message>
        <source>Pairs: %1. Only in BEFORE: %2. Only in AFTER: %3.</source>
        <translation>配对：%1。仅在 BEFORE 中：%2。仅在 AFTER 中：%3。</translation>
    </message>
    <message>
        <source>compare needs --run ID twice or more; the first is the baseline.</source>
        <translation>compare 需要至少两个 --run ID；第一个是基线。</translation>
    </message>
    <message>
        <source>Compares two files or folders, workload by workload.</source>
        <translation>按工作负载逐一比较两个文件或文件夹。</translation>
    </message>
    <message>
        <source>diff needs two paths: BEFORE and AFTER.</source>
        <translation>diff 需要两个路径：BEFORE 和 AFTER。</translation>
    </message>
    <message>
        <source>Lists what a rerun can use, and says why a GPU is missing.</source>
        <translation>列出复测可用的设备，并说明缺少 GPU 的原因。</translation>
    </message>
    <message>
        <source>devices takes no paths.</source>
        <translation>devices 不接受路径。</translation>
    </message>
    <message>
        <source>No GPU: %1</source>
        <translation>没有 GPU：%1</translation>
    </message>
    <message>
        <source>Writes runs to a file.</source>
        <translation>将运行写入文件。</translation>
    </message>
    <message>
        <source>Runs written to %1: %2.</source>
        <translation>写入 %1 的运行数：%2。</translation>
    </message>
    <message>
        <source>There is no field &quot;%1&quot;. The fields are %2.</source>
        <translation>没有字段“%1”。可用字段：%2。</translation>
    </message>
    <message>
        <source>Lists runs with their ranks.</source>
        <translation>列出运行及其排名。</translation>
    </message>
    <message>
        <source>A key of the JSON output, or latency. A leading - reverses.</source>
        <translation>JSON 输出中的键或 latency。前加 - 表示倒序。</translation>
    </message>
    <message>
        <source>At most this many runs.</source>
        <translation>最多列出的运行数。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file. See kernelscope --help.</source>
        <translation>“%1”既不是命令也不是文件。请参阅 kernelscope --help。</translation>
    </message>
    <message>
        <source>There is no display for the window. kernelscope --help lists the commands that need none.</source>
        <translation>没有可用于窗口的显示器。kernelscope --help 列出了无需显示器的命令。</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>无法写入输出。</translation>
    </message>
    <message>
        <source>Shrink the workload, the batch first, until it fits.</source>
        <translation>缩小工作负载（先缩小批量），直到容纳得下。</translation>
    </message>
    <message>
        <source>Untimed runs before them.</source>
        <translation>此前不计时的次数。</translation>
    </message>
    <message>
        <source>cold flushes L2 before each trial; warm does not.</source>
        <translation>cold 在每次试验前清空 L2；warm 不清空。</translation>
    </message>
    <message>
        <source>default (as in PyTorch: convolutions only), on or off.</source>
        <translation>default（同 PyTorch：仅用于卷积）、on 或 off。</translation>
    </message>
    <message>
        <source>Stop a runner that says nothing for this long.</source>
        <translation>运行器沉默达到此时长即将其停止。</translation>
    </message>
    <message>
        <source>Print the plan and run nothing.</source>
        <translation>只输出计划，不运行。</translation>
    </message>
    <message>
        <source>Write the inputs, weights and output there as .npy files.</source>
        <translation>将输入、权重和输出以 .npy 文件写入该处。</translation>
    </message>
    <message>
        <source>--device takes cuda, cuda:N or cpu, not &quot;%1&quot;.</source>
        <translation>--device 需要 cuda、cuda:N 或 cpu，而不是“%1”。</translation>
    </message>
    <message>
        <source>The free memory of %1 is unknown, so --fit changes nothing.</source>
        <translation>%1 的可用内存未知，因此 --fit 不起作用。</translation>
    </message>
    <message>
        <source>as reported</source>
        <translation>与报告相同</translation>
    </message>
    <message>
        <source>--device cpu runs the reference at a small size.</source>
        <translation>--device cpu 会以小规模运行参考实现。</translation>
    </message>
    <message>
        <source>--fit shrinks the workload.</source>
        <translation>--fit 可缩小工作负载。</translation>
    </message>
    <message>
        <source>rerun needs either --run ID or --query Q.</source>
        <translation>rerun 需要 --run ID 或 --query Q 之一。</translation>
    </message>
    <message>
        <source>No run matches the query.</source>
        <translation>没有运行与查询匹配。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>reported</source>
        <translation>报告值</translation>
    </message>
    <message>
        <source>CPU run</source>
        <translation>CPU 运行</translation>
    </message>
    <message>
        <source>rerun</source>
        <translation>复测</translation>
    </message>
    <message>
        <source>status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Primary measurement</source>
        <translation>主要测量值</translation>
    </message>
    <message>
        <source>Citation</source>
        <translation>引用</translation>
    </message>
    <message>
        <source>Shows all that is known about one run.</source>
        <translation>显示一次运行的全部已知信息。</translation>
    </message>
    <message>
        <source>show needs exactly one --run ID.</source>
        <translation>show 需要恰好一个 --run ID。</translation>
    </message>
    <message>
        <source>Checks each manifest against its schema, and recomputes each digest.</source>
        <translation>按模式检查每份清单，并重新计算每个摘要值。</translation>
    </message>
    <message>
        <source>verify needs a file or a folder.</source>
        <translation>verify 需要一个文件或文件夹。</translation>
    </message>
    <message>
        <source>Faults: %1. Runs: %2. Manifests checked: %3. Files: %4, and %5 unrelated.</source>
        <translation>问题：%1。运行：%2。已检查清单：%3。文件：%4，另有 %5 个无关文件。</translation>
    </message>
    <message>
        <source>Serving runs, which were not checked: %1.</source>
        <translation>未检查的推理服务运行：%1。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1 (%2 against %3)</source>
        <translation>%1（%2 对 %3）</translation>
    </message>
    <message>
        <source>the baseline is not ranked, as %1</source>
        <translation>基线没有排名，因为%1</translation>
    </message>
    <message>
        <source>the candidate is not ranked, as %1</source>
        <translation>候选没有排名，因为%1</translation>
    </message>
    <message>
        <source>the workloads differ</source>
        <translation>工作负载不同</translation>
    </message>
    <message>
        <source>the problem&apos;s size is unconfirmed</source>
        <translation>题目的规模未经确认</translation>
    </message>
    <message>
        <source>the metrics differ</source>
        <translation>指标不同</translation>
    </message>
    <message>
        <source>the protocols differ</source>
        <translation>测量协议不同</translation>
    </message>
    <message>
        <source>the GPUs differ</source>
        <translation>GPU 不同</translation>
    </message>
    <message>
        <source>the environments differ</source>
        <translation>环境不同</translation>
    </message>
    <message>
        <source>a mean is not above zero</source>
        <translation>有一个均值不大于零</translation>
    </message>
    <message>
        <source>The GPU is the same, but %1.</source>
        <translation>GPU 相同，但%1。</translation>
    </message>
    <message>
        <source>Implementations</source>
        <translation>实现</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Only the baseline has this run.</source>
        <translation>只有基线有此运行。</translation>
    </message>
    <message>
        <source>Only the candidate has this run.</source>
        <translation>只有候选有此运行。</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>一致</translation>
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
        <source>Inconclusive</source>
        <translation>无定论</translation>
    </message>
    <message>
        <source>Not comparable</source>
        <translation>不可比</translation>
    </message>
    <message>
        <source>the file states sha256:%1, but the manifests give %2, which is used</source>
        <translation>文件声明为 sha256:%1，但清单得出 %2，采用后者</translation>
    </message>
    <message>
        <source>%1 needs a number, not &quot;%2&quot;.</source>
        <translation>%1 需要数字，而不是“%2”。</translation>
    </message>
    <message>
        <source>A latency needs a number and a unit, such as latency&lt;2ms.</source>
        <translation>延迟需要数字和单位，例如 latency&lt;2ms。</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>是否想输入“%1”？</translation>
    </message>
    <message>
        <source>There are: %1.</source>
        <translation>可用的有：%1。</translation>
    </message>
    <message>
        <source>There is no key &quot;%1:&quot;. %2 Quote the text to search for it.</source>
        <translation>没有键“%1:”。%2 如要搜索该文本，请加引号。</translation>
    </message>
    <message>
        <source>A shape needs extents, such as shape:128x4096.</source>
        <translation>形状需要各维大小，例如 shape:128x4096。</translation>
    </message>
    <message>
        <source>There is no %1 &quot;%2&quot;. %3</source>
        <translation>%1 没有“%2”这个值。%3</translation>
    </message>
    <message>
        <source>%1%2 needs a value.</source>
        <translation>%1%2 需要一个值。</translation>
    </message>
    <message>
        <source>%1 is not a number. Write %1:%2.</source>
        <translation>%1 不是数值。请写成 %1:%2。</translation>
    </message>
    <message>
        <source>suite of %1</source>
        <translation>%1 项套件</translation>
    </message>
    <message>
        <source>its status is %1</source>
        <translation>其状态为 %1</translation>
    </message>
    <message>
        <source>it has no measurement</source>
        <translation>它没有测量值</translation>
    </message>
    <message>
        <source>its value is not above zero</source>
        <translation>其值不大于零</translation>
    </message>
    <message>
        <source>it was retracted</source>
        <translation>它已被撤回</translation>
    </message>
    <message>
        <source>it was superseded</source>
        <translation>它已被取代</translation>
    </message>
    <message>
        <source>its digests do not match</source>
        <translation>其摘要值不符</translation>
    </message>
    <message>
        <source>The source&apos;s own figure; KernelIndex has not repeated it.</source>
        <translation>来源自己给出的数字；KernelIndex 未复测。</translation>
    </message>
    <message>
        <source>The source code, and raw samples or logs, are published.</source>
        <translation>源代码以及原始样本或日志已公开。</translation>
    </message>
    <message>
        <source>KernelIndex has rerun it.</source>
        <translation>KernelIndex 已复测。</translation>
    </message>
    <message>
        <source>Two or more others have repeated it independently.</source>
        <translation>至少有两方独立复现过。</translation>
    </message>
    <message>
        <source>A rerun made with KernelScope, and not published.</source>
        <translation>用 KernelScope 所做、未发布的复测。</translation>
    </message>
    <message>
        <source>A digest that the file states does not match the content, so something was changed after publication.</source>
        <translation>文件声明的某个摘要值与内容不符，说明发布后有改动。</translation>
    </message>
    <message>
        <source>The run was withdrawn.</source>
        <translation>该运行已被撤回。</translation>
    </message>
    <message>
        <source>A corrected run has replaced it.</source>
        <translation>它已被更正后的运行取代。</translation>
    </message>
    <message>
        <source>The problem was edited after it was timed, so the figure may be for other work.</source>
        <translation>题目在计时之后被修改过，因此该数字可能对应不同的工作。</translation>
    </message>
    <message>
        <source>It is faster than the estimated floor for this work on this GPU, so it did less work, used other arithmetic, or found its data in the cache.</source>
        <translation>它快于这项工作在此 GPU 上的估算下限，因此它要么做了更少的工作，要么用了其他精度，要么数据命中了缓存。</translation>
    </message>
    <message>
        <source>The standard deviation is more than a quarter of the mean.</source>
        <translation>标准差超过均值的四分之一。</translation>
    </message>
    <message>
        <source>It was observed more than 180 days ago.</source>
        <translation>测量时间距今已超过 180 天。</translation>
    </message>
    <message>
        <source>the compressed data ends early; the file is cut off</source>
        <translation>压缩数据提前结束；文件被截断</translation>
    </message>
    <message>
        <source>the compressed data is damaged (%1)</source>
        <translation>压缩数据已损坏（%1）</translation>
    </message>
    <message>
        <source>Retracted %1: %2</source>
        <translation>于 %1 撤回：%2</translation>
    </message>
    <message>
        <source>the key appears twice</source>
        <translation>该键出现了两次</translation>
    </message>
    <message>
        <source>the JSON cannot be read: %1</source>
        <translation>无法读取 JSON：%1</translation>
    </message>
    <message>
        <source>the file states the digest %1, but the content has %2</source>
        <translation>文件声明的摘要值为 %1，但内容的摘要值为 %2</translation>
    </message>
    <message>
        <source>expected a manifest of the kind %1</source>
        <translation>应为 %1 类型的清单</translation>
    </message>
    <message>
        <source>it is named by the digest %1, but the content has %2</source>
        <translation>引用它的摘要值为 %1，但内容的摘要值为 %2</translation>
    </message>
    <message>
        <source>the folder cannot be read</source>
        <translation>无法读取该文件夹</translation>
    </message>
    <message>
        <source>this is not a run, a manifest or a row of a catalog</source>
        <translation>这不是运行、清单或目录中的一行</translation>
    </message>
    <message>
        <source>further messages, left out: %1</source>
        <translation>已省略的其他消息：%1</translation>
    </message>
    <message>
        <source>the JSON ends early; it may be cut off</source>
        <translation>JSON 提前结束；可能被截断</translation>
    </message>
    <message>
        <source>not valid JSON at column %1: %2</source>
        <translation>第 %1 列不是有效的 JSON：%2</translation>
    </message>
    <message>
        <source>the problem appears twice; both timings are loaded</source>
        <translation>该题目出现了两次；两个计时均已加载</translation>
    </message>
    <message>
        <source>the problems&apos; sizes are unconfirmed, so the timings are in groups of their own (%1 of them); keep the file in its KernelBench checkout, or name that with --kernelbench</source>
        <translation>题目的规模未经确认，因此这些计时（共 %1 个）单独成组；请将文件留在其 KernelBench 检出目录中，或用 --kernelbench 指定该目录</translation>
    </message>
    <message>
        <source>expected a number from 0 up, found %1</source>
        <translation>应为不小于 0 的数，实际为 %1</translation>
    </message>
    <message>
        <source>the mean does not lie between min and max</source>
        <translation>均值不在 min 与 max 之间</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>应为整数</translation>
    </message>
    <message>
        <source>expected the name of a GPU</source>
        <translation>应为 GPU 名称</translation>
    </message>
    <message>
        <source>The file has no timing for this problem, and does not say why.</source>
        <translation>文件中没有此题目的计时，也未说明原因。</translation>
    </message>
    <message>
        <source>expected problems by name</source>
        <translation>应为按名称列出的题目</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>the folder holds nothing that KernelScope reads</source>
        <translation>文件夹中没有 KernelScope 可读的内容</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>%1 is larger than 64 MiB.</source>
        <translation>%1 大于 64 MiB。</translation>
    </message>
    <message>
        <source>%1 does not have the digest that the run states.</source>
        <translation>%1 的摘要值与运行所声明的不符。</translation>
    </message>
    <message>
        <source>%1 is not a JSON list of nanoseconds.</source>
        <translation>%1 不是纳秒数的 JSON 列表。</translation>
    </message>
    <message>
        <source>The raw samples are published at %1, and not downloaded.</source>
        <translation>原始样本发布于 %1，未下载。</translation>
    </message>
    <message>
        <source>The raw samples, %1, are not in the run&apos;s folder.</source>
        <translation>原始样本 %1 不在该运行的文件夹中。</translation>
    </message>
    <message>
        <source>the page&apos;s text has no digest to check its manifest against</source>
        <translation>页面文本中没有可用于核对其清单的摘要值</translation>
    </message>
    <message>
        <source>the page states the digest sha256:%1…, but its manifest has %2</source>
        <translation>页面声明的摘要值为 sha256:%1…，但其清单的摘要值为 %2</translation>
    </message>
    <message>
        <source>this run page lacks its manifest; choose &quot;Show manifest&quot; on the page, then save all of it again</source>
        <translation>此运行页面缺少清单；请在页面上点击“Show manifest”，再重新保存整个页面</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Among the loaded runs of its comparison group, whatever the search hides</source>
        <translation>在其比较组已加载的运行中的排名，不受搜索影响</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>Implementation</source>
        <translation>实现</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>The primary measurement, as the source reported it</source>
        <translation>来源所报告的主要测量值</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>统计量</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Floor (est.)</source>
        <translation>下限（估算）</translation>
    </message>
    <message>
        <source>An estimate of the least time, from the workload&apos;s bytes and FLOPs and the GPU&apos;s datasheet</source>
        <translation>根据工作负载的字节数、FLOP 数和 GPU 规格表估算的最短耗时</translation>
    </message>
    <message>
        <source>An estimate: the floor over the time</source>
        <translation>估算值：下限与耗时之比</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Not ranked: %1.</source>
        <translation>未排名：%1。</translation>
    </message>
    <message>
        <source>Its page reported rank %1.</source>
        <translation>其页面报告的排名为 %1。</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>a list of two</source>
        <translation>含两项的列表</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>&apos;sha256:&apos; and 64 lower-case hex digits</source>
        <translation>&apos;sha256:&apos; 加 64 位小写十六进制数字</translation>
    </message>
    <message>
        <source>a time such as 2026-03-05T08:38:15Z</source>
        <translation>形如 2026-03-05T08:38:15Z 的时间</translation>
    </message>
    <message>
        <source>a whole number of nanoseconds</source>
        <translation>整数纳秒</translation>
    </message>
    <message>
        <source>a size or the name of an axis</source>
        <translation>大小或轴名</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a whole number from 0 up</source>
        <translation>不小于 0 的整数</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a lower-case word of letters, digits and &apos;_&apos;</source>
        <translation>由小写字母、数字和 &apos;_&apos; 组成的词</translation>
    </message>
    <message>
        <source>a lower-case name of letters, digits, &apos;.&apos;, &apos;_&apos; and &apos;-&apos;</source>
        <translation>由小写字母、数字、&apos;.&apos;、&apos;_&apos; 和 &apos;-&apos; 组成的名称</translation>
    </message>
    <message>
        <source>40 lower-case hex digits</source>
        <translation>40 位小写十六进制数字</translation>
    </message>
    <message>
        <source>a time in UTC, such as 2026-03-05T08:38:15Z</source>
        <translation>UTC 时间，例如 2026-03-05T08:38:15Z</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>应为%1，实际为 %2</translation>
    </message>
    <message>
        <source>a required field is missing</source>
        <translation>缺少必填字段</translation>
    </message>
    <message>
        <source>unknown field; it is kept</source>
        <translation>未知字段；已保留</translation>
    </message>
    <message>
        <source>No run of this group is ranked.</source>
        <translation>此组没有已排名的运行。</translation>
    </message>
    <message>
        <source>%1, rank %2</source>
        <translation>%1，第 %2 名</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translation>越低越好。</translation>
    </message>
    <message>
        <source>%1 of %2 ranked runs. Lower is better.</source>
        <translation>%2 个已排名运行中的 %1 个。越低越好。</translation>
    </message>
    <message>
        <source>No ranked run of this group has a date.</source>
        <translation>此组已排名的运行都没有日期。</translation>
    </message>
    <message>
        <source>observed (UTC)</source>
        <translation>测量日期（UTC）</translation>
    </message>
    <message>
        <source>Among the loaded runs, the record has been %1 since %2.</source>
        <translation>在已加载的运行中，纪录自 %2 起一直是 %1。</translation>
    </message>
    <message>
        <source>Among the loaded runs, the record fell from %1 on %2 to %3 on %4.</source>
        <translation>在已加载的运行中，纪录从 %2 的 %1 降至 %4 的 %3。</translation>
    </message>
    <message>
        <source>No ranked run that matches the search has a time.</source>
        <translation>匹配搜索的已排名运行都没有耗时。</translation>
    </message>
    <message>
        <source>Spread of times</source>
        <translation>耗时的分布范围</translation>
    </message>
    <message>
        <source>share of runs</source>
        <translation>运行占比</translation>
    </message>
    <message>
        <source>other GPUs</source>
        <translation>其他 GPU</translation>
    </message>
    <message>
        <source>time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>memory %1</source>
        <translation>显存 %1</translation>
    </message>
    <message>
        <source>Roofline of %1 (estimate)</source>
        <translation>%1 的屋顶线（估算）</translation>
    </message>
    <message>
        <source>FLOP per byte</source>
        <translation>每字节 FLOP</translation>
    </message>
    <message>
        <source>throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>least bytes moved</source>
        <translation>最少搬运字节数</translation>
    </message>
    <message>
        <source>bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message>
        <source>min to max</source>
        <translation>最小至最大</translation>
    </message>
    <message>
        <source>p05 to p95</source>
        <translation>p05 至 p95</translation>
    </message>
    <message>
        <source>mean ± std</source>
        <translation>均值 ± 标准差</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 区间</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>share of samples</source>
        <translation>样本占比</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>累积曲线</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>按顺序</translation>
    </message>
    <message>
        <source>Candidate against baseline</source>
        <translation>候选对基线</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>candidate</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>Speedup of the candidate</source>
        <translation>候选的加速比</translation>
    </message>
    <message>
        <source>speedup</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>This run covers a suite of cases, so it has no axes to follow.</source>
        <translation>此运行涵盖一组用例，因此没有可扫描的轴。</translation>
    </message>
    <message>
        <source>The loaded runs have this operation at only one size on this GPU.</source>
        <translation>已加载的运行中，此算子在此 GPU 上只有一种规模。</translation>
    </message>
    <message>
        <source>These axes vary too: %1.</source>
        <translation>以下轴也在变化：%1。</translation>
    </message>
    <message>
        <source>The numbers in brackets are different environments.</source>
        <translation>方括号中的数字表示不同的环境。</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>测量协议</translation>
    </message>
    <message>
        <source>level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>observed</source>
        <translation>测量日期</translation>
    </message>
    <message>
        <source>digests</source>
        <translation>摘要值</translation>
    </message>
    <message>
        <source>recomputed; they do not match</source>
        <translation>已重新计算；不相符</translation>
    </message>
    <message>
        <source>recomputed; no mismatch</source>
        <translation>已重新计算；无不符</translation>
    </message>
    <message>
        <source>family</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>suite</source>
        <translation>套件</translation>
    </message>
    <message>
        <source>%1 over the cases that the manifest lists: %2</source>
        <translation>对清单所列用例取 %1：共 %2 项</translation>
    </message>
    <message>
        <source>The sizes are unknown.</source>
        <translation>规模未知。</translation>
    </message>
    <message>
        <source>The workload&apos;s manifest is not loaded.</source>
        <translation>未加载工作负载的清单。</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>测量值</translation>
    </message>
    <message>
        <source>None were published.</source>
        <translation>未发布。</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>正确性</translation>
    </message>
    <message>
        <source>The source says that it passed, and gives no figures.</source>
        <translation>来源称其已通过，但未给出数据。</translation>
    </message>
    <message>
        <source>No check is recorded.</source>
        <translation>没有检查记录。</translation>
    </message>
    <message>
        <source>required %1</source>
        <translation>要求的 %1</translation>
    </message>
    <message>
        <source>unknown without the workload&apos;s manifest</source>
        <translation>缺少工作负载的清单，无法得知</translation>
    </message>
    <message>
        <source>sha256:%1… (as its page states)</source>
        <translation>sha256:%1…（据其页面）</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>标识</translation>
    </message>
    <message>
        <source>implementation</source>
        <translation>实现</translation>
    </message>
    <message>
        <source>project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>revision</source>
        <translation>修订版本</translation>
    </message>
    <message>
        <source>external id</source>
        <translation>外部 ID</translation>
    </message>
    <message>
        <source>KernelIndex id</source>
        <translation>KernelIndex ID</translation>
    </message>
    <message>
        <source>digest</source>
        <translation>摘要值</translation>
    </message>
    <message>
        <source>comparison key</source>
        <translation>比较键</translation>
    </message>
    <message>
        <source>also titled</source>
        <translation>其他标题</translation>
    </message>
    <message>
        <source>Its manifest, %1, is not loaded.</source>
        <translation>未加载其清单 %1。</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>That form factor names a job queue. The card&apos;s is unknown.</source>
        <translation>该外形规格指的是作业队列。显卡本身的外形规格未知。</translation>
    </message>
    <message>
        <source>Artifacts</source>
        <translation>产物</translation>
    </message>
    <message>
        <source>raw samples</source>
        <translation>原始样本</translation>
    </message>
    <message>
        <source>logs</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>The run names no samples or logs.</source>
        <translation>该运行未提供样本或日志。</translation>
    </message>
    <message>
        <source>source code</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>Attestations</source>
        <translation>佐证</translation>
    </message>
    <message>
        <source>on its page</source>
        <translation>其页面所载</translation>
    </message>
    <message>
        <source>Unknown: only a run&apos;s page lists them.</source>
        <translation>未知：只有运行的页面会列出。</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>licence</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>credit</source>
        <translation>署名</translation>
    </message>
    <message>
        <source>terms</source>
        <translation>条款</translation>
    </message>
    <message>
        <source>address</source>
        <translation>网址</translation>
    </message>
    <message>
        <source>published</source>
        <translation>发布日期</translation>
    </message>
    <message>
        <source>read from</source>
        <translation>读取自</translation>
    </message>
    <message>
        <source>the bundled sample</source>
        <translation>内置示例</translation>
    </message>
    <message>
        <source>Reported by %1</source>
        <translation>由 %1 报告</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>运行 %1</translation>
    </message>
    <message>
        <source>Not ranked: %1</source>
        <translation>未排名：%1</translation>
    </message>
    <message>
        <source>Accessed %1</source>
        <translation>访问日期 %1</translation>
    </message>
    <message>
        <source>The roofs are datasheet peaks, and the work is estimated.</source>
        <translation>屋顶线为规格表峰值，工作量为估算值。</translation>
    </message>
    <message>
        <source>Query: %1</source>
        <translation>查询：%1</translation>
    </message>
    <message>
        <source>%1 must end in .csv, .md, .json or .html.</source>
        <translation>%1 必须以 .csv、.md、.json 或 .html 结尾。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>GPU kernel timings</source>
        <translation>GPU 内核计时</translation>
    </message>
    <message>
        <source>%1 of %2 loaded runs, as their sources reported them. A rank is among all the loaded runs of its group.</source>
        <translation>已加载的 %2 次运行中的 %1 次，数值均为来源所报告。排名是在所属组全部已加载运行中的排名。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>the workload&apos;s manifests are not loaded</source>
        <translation>未加载工作负载的清单</translation>
    </message>
    <message>
        <source>a paged cache is not all read</source>
        <translation>分页缓存不会被全部读取</translation>
    </message>
    <message>
        <source>the work depends on what the tensors hold</source>
        <translation>工作量取决于张量的内容</translation>
    </message>
    <message>
        <source>the operation is quantised, so its tensors do not show the work</source>
        <translation>该算子经过量化，其张量不能反映工作量</translation>
    </message>
    <message>
        <source>this operation&apos;s bytes and FLOPs are unknown</source>
        <translation>此算子的字节数和 FLOP 数未知</translation>
    </message>
    <message>
        <source>the datasheet table has no %1 peak for this GPU</source>
        <translation>规格表中没有此 GPU 的 %1 峰值</translation>
    </message>
    <message>
        <source>the GPU&apos;s form factor is unknown</source>
        <translation>GPU 的外形规格未知</translation>
    </message>
    <message>
        <source>the GPU is not in the datasheet table</source>
        <translation>规格表中没有此 GPU</translation>
    </message>
    <message>
        <source>There is no floor: %1.</source>
        <translation>没有下限：%1。</translation>
    </message>
    <message>
        <source>The estimated floor is %1, set by memory bandwidth.</source>
        <translation>估算下限为 %1，由显存带宽决定。</translation>
    </message>
    <message>
        <source>The estimated floor is %1, set by the %2 peak.</source>
        <translation>估算下限为 %1，由 %2 峰值算力决定。</translation>
    </message>
    <message>
        <source>%1: %2 at %3</source>
        <translation>%1：%2，速率 %3</translation>
    </message>
    <message>
        <source>memory floor</source>
        <translation>显存下限</translation>
    </message>
    <message>
        <source>%1 floor</source>
        <translation>%1 下限</translation>
    </message>
    <message>
        <source>work from</source>
        <translation>工作量来自</translation>
    </message>
    <message>
        <source>the workload&apos;s tensors</source>
        <translation>工作负载的张量</translation>
    </message>
    <message>
        <source>the workload&apos;s recipe</source>
        <translation>工作负载的配方</translation>
    </message>
    <message>
        <source>the table of KernelBench&apos;s problems</source>
        <translation>KernelBench 题目表</translation>
    </message>
    <message>
        <source>peaks from</source>
        <translation>峰值来自</translation>
    </message>
    <message>
        <source>,</source>
        <comment>between the thousands of a count</comment>
        <translation>,</translation>
    </message>
    <message>
        <source>no measurement</source>
        <translation>没有测量值</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 个样本的 %1</translation>
    </message>
    <message>
        <source>std %1</source>
        <translation>标准差 %1</translation>
    </message>
    <message>
        <source>Made with KernelScope %1 on %2.</source>
        <translation>由 KernelScope %1 于 %2 生成。</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>未声明</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Attribution and terms</source>
        <translation>署名与条款</translation>
    </message>
    <message>
        <source>Datasheet peaks</source>
        <translation>规格表峰值</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Not shown, or not ranked</source>
        <translation>未显示或未排名</translation>
    </message>
    <message>
        <source>Serving runs</source>
        <translation>推理服务运行</translation>
    </message>
    <message>
        <source>They measure whole systems, where higher can be better, and are never mixed with kernel runs.</source>
        <translation>它们测量整个系统，可能越高越好，因此绝不与内核运行混排。</translation>
    </message>
    <message>
        <source>Runs with no rank</source>
        <translation>没有排名的运行</translation>
    </message>
    <message>
        <source>They are in the table, each with its reason.</source>
        <translation>它们在表中，并各自注明原因。</translation>
    </message>
    <message>
        <source>Errors in the files</source>
        <translation>文件中的错误</translation>
    </message>
    <message>
        <source>Something was left out or cannot be trusted. The messages give file, line and cause.</source>
        <translation>有内容被略去或不可信。消息中给出了文件、行号和原因。</translation>
    </message>
    <message>
        <source>Unrelated files</source>
        <translation>无关文件</translation>
    </message>
    <message>
        <source>They hold nothing in a known format.</source>
        <translation>其中没有已知格式的内容。</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Speedup</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>Only baseline</source>
        <translation>仅基线有</translation>
    </message>
    <message>
        <source>Only candidate</source>
        <translation>仅候选有</translation>
    </message>
    <message>
        <source>These sizes are impossible: %1.</source>
        <translation>这些规模不可行：%1。</translation>
    </message>
    <message>
        <source>The workload&apos;s manifest is not loaded, so the work is unknown.</source>
        <translation>未加载工作负载的清单，因此工作内容未知。</translation>
    </message>
    <message>
        <source>largest relative error %1, of %2 allowed</source>
        <translation>最大相对误差 %1，允许 %2</translation>
    </message>
    <message>
        <source>passed: %1; %2</source>
        <translation>通过：%1；%2</translation>
    </message>
    <message>
        <source>failed: %1; %2</source>
        <translation>未通过：%1；%2</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>recipe</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>CPU reference</source>
        <translation>CPU 参考实现</translation>
    </message>
    <message>
        <source>output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>at least %1 moved</source>
        <translation>至少搬运 %1</translation>
    </message>
    <message>
        <source>work</source>
        <translation>工作量</translation>
    </message>
    <message>
        <source>%1 after %2 to warm up</source>
        <translation>预热 %2 次后计时 %1 次</translation>
    </message>
    <message>
        <source>, %1 cache, TF32 %2</source>
        <translation>，缓存 %1，TF32 %2</translation>
    </message>
    <message>
        <source>trials</source>
        <translation>试验次数</translation>
    </message>
    <message>
        <source>Rerun</source>
        <translation>复测</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>conditions</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>CPU (%1)</source>
        <translation>CPU（%1）</translation>
    </message>
    <message>
        <source>the report has no time</source>
        <translation>报告中没有耗时</translation>
    </message>
    <message>
        <source>the report does not say exactly which GPU it used</source>
        <translation>报告未说明所用的具体 GPU</translation>
    </message>
    <message>
        <source>it ran on another GPU (%1, against %2)</source>
        <translation>它在另一种 GPU 上运行（%1，而报告为 %2）</translation>
    </message>
    <message>
        <source>it ran in another precision (TF32 %1)</source>
        <translation>它以其他精度运行（TF32 %1）</translation>
    </message>
    <message>
        <source>the problem was edited after the report</source>
        <translation>题目在报告之后被修改过</translation>
    </message>
    <message>
        <source>the report cannot be relied on, as %1</source>
        <translation>报告不可依赖，因为%1</translation>
    </message>
    <message>
        <source>L2 was flushed before each trial</source>
        <translation>每次试验前都清空了 L2</translation>
    </message>
    <message>
        <source>L2 was not flushed</source>
        <translation>未清空 L2</translation>
    </message>
    <message>
        <source>%1; the report does not record its cache state.</source>
        <translation>%1；报告未记录其缓存状态。</translation>
    </message>
    <message>
        <source>%1, unlike in the report.</source>
        <translation>%1，与报告不同。</translation>
    </message>
    <message>
        <source>The report gives no mean, so its %1 stands in.</source>
        <translation>报告未给出均值，因此以其 %1 代替。</translation>
    </message>
    <message>
        <source>the reported one</source>
        <translation>所报告的实现</translation>
    </message>
    <message>
        <source>the rerun was too short for the timer</source>
        <translation>复测时间太短，计时器无法分辨</translation>
    </message>
    <message>
        <source>cuDNN could not use the engine that it would have chosen</source>
        <translation>cuDNN 无法使用其本会选择的引擎</translation>
    </message>
    <message>
        <source>No NVIDIA driver is installed, so there is no GPU to run on.</source>
        <translation>未安装 NVIDIA 驱动，因此没有可用的 GPU。</translation>
    </message>
    <message>
        <source>The NVIDIA driver supports CUDA %1, and this build needs %2. Update the driver.</source>
        <translation>NVIDIA 驱动支持 CUDA %1，而此构建需要 %2。请更新驱动。</translation>
    </message>
    <message>
        <source>The NVIDIA driver sees no GPU. Check nvidia-smi and CUDA_VISIBLE_DEVICES.</source>
        <translation>NVIDIA 驱动未发现 GPU。请检查 nvidia-smi 和 CUDA_VISIBLE_DEVICES。</translation>
    </message>
    <message>
        <source>CUDA did not start: %1.</source>
        <translation>CUDA 未能启动：%1。</translation>
    </message>
    <message>
        <source>This build has no CUDA back end. Install the CUDA toolkit (12 or later) and cuDNN 9, then build again.</source>
        <translation>此构建没有 CUDA 后端。请安装 CUDA 工具包（12 或更高）和 cuDNN 9，然后重新构建。</translation>
    </message>
    <message>
        <source>The CUDA back end did not load (%1). Install that library, or add its folder to LD_LIBRARY_PATH.</source>
        <translation>CUDA 后端未能加载（%1）。请安装该库，或将其所在文件夹加入 LD_LIBRARY_PATH。</translation>
    </message>
    <message>
        <source>%1 is not the CUDA back end of KernelScope %2.</source>
        <translation>%1 不是 KernelScope %2 的 CUDA 后端。</translation>
    </message>
    <message>
        <source>This build has no kernels that the GPU and its driver can run. Build again with CMAKE_CUDA_ARCHITECTURES set to the GPU&apos;s, or update the driver.</source>
        <translation>此构建没有该 GPU 及其驱动能运行的内核。请将 CMAKE_CUDA_ARCHITECTURES 设为该 GPU 的架构后重新构建，或更新驱动。</translation>
    </message>
    <message>
        <source>Convolutions need cuDNN, and this build was made without it. Install cuDNN 9, or point CUDNN_ROOT at it, then build again.</source>
        <translation>卷积需要 cuDNN，而此构建不含它。请安装 cuDNN 9 或将 CUDNN_ROOT 指向它，然后重新构建。</translation>
    </message>
    <message>
        <source>There is no device %1. The last GPU is %2.</source>
        <translation>没有设备 %1。最后一个 GPU 是 %2。</translation>
    </message>
    <message>
        <source>Out of memory: the workload needs %1, and %2 has %3 free.</source>
        <translation>内存不足：工作负载需要 %1，而 %2 只有 %3 可用。</translation>
    </message>
    <message>
        <source>The runner ran out of host memory.</source>
        <translation>运行器耗尽了主机内存。</translation>
    </message>
    <message>
        <source>The GPU was throttled by power or heat during %1 of %2 samples. They are kept.</source>
        <translation>在 %2 个样本中有 %1 个期间 GPU 因功耗或温度而降频。这些样本已保留。</translation>
    </message>
    <message>
        <source>Other processes using this GPU: %1.</source>
        <translation>正在使用此 GPU 的其他进程：%1。</translation>
    </message>
    <message>
        <source>The samples add up to %1 ms, but the host&apos;s clock saw %2 ms. Treat them with care.</source>
        <translation>样本合计 %1 ms，但主机时钟为 %2 ms。请谨慎对待。</translation>
    </message>
    <message>
        <source>This timed the CPU reference itself, on one thread: schedule, cache state and TF32 have no effect, and the check shows only that it repeats and is finite.</source>
        <translation>这里计时的是单线程的 CPU 参考实现本身：调度方式、缓存状态和 TF32 均无影响，检查也只表明结果可重复且为有限值。</translation>
    </message>
    <message>
        <source>%1 is set, and overrules the math mode in cuBLAS and cuDNN.</source>
        <translation>已设置 %1，它会覆盖 cuBLAS 和 cuDNN 的计算模式。</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 失败：%2</translation>
    </message>
    <message>
        <source>No temporary folder can be made. Set TMPDIR to a folder that you can write to.</source>
        <translation>无法创建临时文件夹。请将 TMPDIR 设为可写的文件夹。</translation>
    </message>
    <message>
        <source>%1 slices of %2, each %3, the last included</source>
        <translation>%2 的 %1 个切片，每个为 %3，含最后一个</translation>
    </message>
    <message>
        <source>all of %1</source>
        <translation>整个 %1</translation>
    </message>
    <message>
        <source>The run&apos;s raw samples.</source>
        <translation>该运行的原始样本。</translation>
    </message>
    <message>
        <source>Copy Rows</source>
        <translation>复制行</translation>
    </message>
    <message>
        <source>Sort by This Column</source>
        <translation>按此列排序</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>搜索(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Clear Search</source>
        <translation>清除搜索(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Filter by This Cell</source>
        <translation>按此单元格筛选(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Exclude This Cell&apos;s Value</source>
        <translation>排除此单元格的值(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Rerun</source>
        <translation>复测(&amp;R)</translation>
    </message>
    <message>
        <source>C&amp;ancel Rerun</source>
        <translation>取消复测(&amp;A)</translation>
    </message>
    <message>
        <source>Pin as &amp;Baseline</source>
        <translation>设为基线(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Enlarge or Restore the Charts</source>
        <translation>放大或还原图表(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Columns…</source>
        <translation>列(&amp;C)…</translation>
    </message>
    <message>
        <source>Reset &amp;Layout</source>
        <translation>重置布局(&amp;L)</translation>
    </message>
    <message>
        <source>F&amp;ind</source>
        <translation>查找(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>No loaded run matches %1.</source>
        <translation>已加载的运行都不匹配 %1。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>是否想输入 %1？</translation>
    </message>
    <message>
        <source>There is no !=. Write -%1=%2.</source>
        <translation>没有 != 运算符。请写成 -%1=%2。</translation>
    </message>
    <message>
        <source>Several groups have this operation, size and GPU, and are ranked apart. This is #%1: %2.</source>
        <translation>有多个组的算子、规模和 GPU 与此相同，但分别排名。这是 #%1：%2。</translation>
    </message>
    <message>
        <source>Each pair&apos;s two times.</source>
        <translation>每个配对的两个耗时。</translation>
    </message>
    <message>
        <source>± %1, computed from the std; the mean&apos;s rounding is not in it</source>
        <translation>± %1，由标准差算出；不含均值的舍入误差</translation>
    </message>
    <message>
        <source>You can add a recipe of your own in %1.</source>
        <translation>可以在 %1 中添加自己的配方。</translation>
    </message>
    <message>
        <source>There is no recipe for %1: the bundled ones cover levels 1 and 2, and this is a whole network.</source>
        <translation>%1 没有配方：内置配方覆盖第 1 级和第 2 级，而这是一个完整的网络。</translation>
    </message>
    <message>
        <source>The operation&apos;s manifest is not loaded, so the work is unknown.</source>
        <translation>未加载该操作的清单，因此工作内容未知。</translation>
    </message>
    <message>
        <source>There is no recipe for the family &quot;%1&quot;.</source>
        <translation>“%1”类别没有配方。</translation>
    </message>
    <message>
        <source>The operation&apos;s tensors are %1, and the recipe %2 takes %3.</source>
        <translation>该操作的张量为 %1，而配方 %2 需要 %3。</translation>
    </message>
    <message>
        <source>The tensor %1 is %2, and the recipe %3 has other axes for it.</source>
        <translation>张量 %1 为 %2，而配方 %3 对它使用其他轴。</translation>
    </message>
    <message>
        <source>The workload does not describe its tensor %1.</source>
        <translation>工作负载没有描述其张量 %1。</translation>
    </message>
    <message>
        <source>The tensor %1 is %2, and the recipe %3 takes %4.</source>
        <translation>张量 %1 为 %2，而配方 %3 需要 %4。</translation>
    </message>
    <message>
        <source>The operation is quantised (%1), and the recipe %2 is not.</source>
        <translation>该操作经过量化（%1），而配方 %2 没有。</translation>
    </message>
    <message>
        <source>The operation calls itself &quot;%1&quot;, and nothing in the recipe %2 does that.</source>
        <translation>该操作自称“%1”，而配方 %2 中没有相应的内容。</translation>
    </message>
    <message>
        <source>The operation works in place, and the recipe %1 does not.</source>
        <translation>该操作是原地进行的，而配方 %1 不是。</translation>
    </message>
    <message>
        <source>The workload sets %1, which the recipe %2 cannot follow.</source>
        <translation>工作负载设置了 %1，配方 %2 无法遵循。</translation>
    </message>
    <message>
        <source>The operation gives %1, and the recipe %2 gives %3.</source>
        <translation>该操作输出 %1，而配方 %2 输出 %3。</translation>
    </message>
    <message>
        <source>the recipe has no &apos;for&apos; line, so no run can use it</source>
        <translation>配方没有“for”行，因此没有运行可以使用它</translation>
    </message>
    <message>
        <source>a recipe file may have up to 4 MiB</source>
        <translation>配方文件最大为 4 MiB</translation>
    </message>
    <message>
        <source>%1 at its peak; what is free is unknown</source>
        <translation>峰值 %1；可用内存未知</translation>
    </message>
    <message>
        <source>%1 at its peak, of %2 free</source>
        <translation>峰值 %1，可用 %2</translation>
    </message>
    <message>
        <source>%1 at its peak, which does not fit in %2 free</source>
        <translation>峰值 %1，超出可用的 %2</translation>
    </message>
    <message>
        <source>%1 moved, where the least is %2</source>
        <translation>搬运 %1，最少需 %2</translation>
    </message>
    <message>
        <source>about %1 after the check, estimated from the reported time</source>
        <translation>校验之后约 %1，根据报告的时间估计</translation>
    </message>
    <message>
        <source>at least %1 after the check, by this GPU&apos;s datasheet</source>
        <translation>校验之后至少 %1，依据此 GPU 的数据表</translation>
    </message>
    <message>
        <source>about %1 after the check, estimated from the work</source>
        <translation>校验之后约 %1，根据工作量估计</translation>
    </message>
    <message>
        <source>today&apos;s, as the reported one is unknown</source>
        <translation>当前规模，因为报告的规模未知</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>假定</translation>
    </message>
    <message>
        <source>operators</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>duration</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Apart from cuBLAS and cuDNN, the kernels are ours and not PyTorch&apos;s, which can itself change the time.</source>
        <translation>除 cuBLAS 和 cuDNN 外，内核是我们的而非 PyTorch 的，这本身就可能改变时间。</translation>
    </message>
    <message>
        <source>The report does not say whether its fp32 products used TF32.</source>
        <translation>报告没有说明其 fp32 矩阵乘是否使用了 TF32。</translation>
    </message>
    <message>
        <source>There is no verdict: the size at which the report was timed is unknown.</source>
        <translation>没有结论：报告计时所用的规模未知。</translation>
    </message>
    <message>
        <source>cuDNN has no engine for a convolution of %1.</source>
        <translation>cuDNN 没有可用于 %1 卷积的引擎。</translation>
    </message>
    <message>
        <source>each step in slices, from what it read</source>
        <translation>每个步骤按切片、根据其读取的数据校验</translation>
    </message>
    <message>
        <source>that the recipe computes &quot;%1&quot;</source>
        <translation>配方计算的是“%1”</translation>
    </message>
    <message>
        <source>not your recipe</source>
        <translation>未用你的配方</translation>
    </message>
    <message>
        <source>A KernelBench checkout. It confirms the sizes in timing files, and the PyTorch engine runs its problems.</source>
        <translation>KernelBench 检出目录。用于确认计时文件中的尺寸，PyTorch 引擎也会运行其中的问题。</translation>
    </message>
    <message>
        <source>devices asks one machine at a time.</source>
        <translation>devices 一次只查询一台机器。</translation>
    </message>
    <message>
        <source>Ends in .jsonl or .jsonl.zst for manifests, .yaml for a KernelIndex submission, .html for a report with charts, .csv, .md or .json.</source>
        <translation>扩展名：.jsonl 或 .jsonl.zst（清单）、.yaml（KernelIndex 提交包）、.html（带图表的报告）、.csv、.md 或 .json。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Delete these reruns for good, with their samples and notes? Type y or n.</source>
        <translation>永久删除这些复测及其样本和备注？请输入 y 或 n。</translation>
    </message>
    <message>
        <source>The run that this one checked is not loaded.</source>
        <translation>它所检验的运行未加载。</translation>
    </message>
    <message>
        <source>The library is in %1.</source>
        <translation>复测库位于 %1。</translation>
    </message>
    <message>
        <source>Lists your saved reruns, or acts on those named.</source>
        <translation>列出已保存的复测，或对指定的复测执行操作。</translation>
    </message>
    <message>
        <source>Keep this text with the rerun.</source>
        <translation>将此文本随复测保存。</translation>
    </message>
    <message>
        <source>Print the text to paste on the checked run&apos;s page.</source>
        <translation>输出可粘贴到被检验运行页面的文本。</translation>
    </message>
    <message>
        <source>Delete the reruns, after asking.</source>
        <translation>询问后删除这些复测。</translation>
    </message>
    <message>
        <source>Do not ask.</source>
        <translation>不询问。</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; is not in the library.</source>
        <translation>运行“%1”不在复测库中。</translation>
    </message>
    <message>
        <source>Nothing was deleted.</source>
        <translation>未删除任何内容。</translation>
    </message>
    <message>
        <source>--axis changes a size.</source>
        <translation>--axis 可更改尺寸。</translation>
    </message>
    <message>
        <source>About %1 left.</source>
        <translation>约剩 %1。</translation>
    </message>
    <message>
        <source>There is no interrupted queue.</source>
        <translation>没有被中断的队列。</translation>
    </message>
    <message>
        <source>Runs queued: %1. After an interruption, kernelscope rerun --resume goes on.</source>
        <translation>已排队的运行：%1。中断后可用 kernelscope rerun --resume 继续。</translation>
    </message>
    <message>
        <source>Measures a run&apos;s workload, compares it with the report, and keeps the result.</source>
        <translation>测量某次运行的工作负载，与报告比较，并保存结果。</translation>
    </message>
    <message>
        <source>cuda, cuda:N or cpu; repeat it to share the runs out. The default is cuda:0. Without --axis, a native CPU run shrinks to take seconds.</source>
        <translation>cuda、cuda:N 或 cpu；重复指定可分摊运行。默认为 cuda:0。未指定 --axis 时，原生 CPU 运行会缩小到数秒。</translation>
    </message>
    <message>
        <source>Stop any one rerun that takes longer.</source>
        <translation>停止耗时更长的单次复测。</translation>
    </message>
    <message>
        <source>Keep nothing in the library.</source>
        <translation>不保存到复测库。</translation>
    </message>
    <message>
        <source>Write a summary as .html, .md, .csv or .json.</source>
        <translation>将汇总写为 .html、.md、.csv 或 .json。</translation>
    </message>
    <message>
        <source>Go on with the last queue that was interrupted.</source>
        <translation>继续最近被中断的队列。</translation>
    </message>
    <message>
        <source>Start the runner through a prefix, such as &apos;ssh gpu-box&apos;.</source>
        <translation>通过前缀启动运行器，例如 &apos;ssh gpu-box&apos;。</translation>
    </message>
    <message>
        <source>The runner&apos;s path there. The default is the same as here.</source>
        <translation>运行器在该机器上的路径。默认与本机相同。</translation>
    </message>
    <message>
        <source>Jobs in flight, where a scheduler hands out GPUs. The default for srun is 4.</source>
        <translation>由调度器分配 GPU 时的并行作业数。srun 默认为 4。</translation>
    </message>
    <message>
        <source>A machine that kernelscope targets lists.</source>
        <translation>kernelscope targets 列出的某台机器。</translation>
    </message>
    <message>
        <source>There is no target &quot;%1&quot;. kernelscope targets lists them.</source>
        <translation>没有目标“%1”。kernelscope targets 可列出目标。</translation>
    </message>
    <message>
        <source>A target needs a command prefix, such as ssh gpu-box.</source>
        <translation>目标需要命令前缀，例如 ssh gpu-box。</translation>
    </message>
    <message>
        <source>local is this machine, and takes only --python and --kernelbench.</source>
        <translation>local 即本机，只接受 --python 和 --kernelbench。</translation>
    </message>
    <message>
        <source>Lists, saves and removes the machines that reruns can use. This one is named local.</source>
        <translation>列出、保存和移除复测可用的机器。本机名为 local。</translation>
    </message>
    <message>
        <source>How many GPUs the window offers there.</source>
        <translation>窗口为该机器提供的 GPU 数量。</translation>
    </message>
    <message>
        <source>targets takes set NAME, remove NAME, or nothing.</source>
        <translation>targets 接受 set NAME、remove NAME，或不带参数。</translation>
    </message>
    <message>
        <source>the library</source>
        <translation>复测库</translation>
    </message>
    <message>
        <source>the YAML cannot be read from here on</source>
        <translation>YAML 从此处起无法读取</translation>
    </message>
    <message>
        <source>an alias refers to what contains it</source>
        <translation>别名引用了包含它的节点</translation>
    </message>
    <message>
        <source>aliases add more than 64 MiB</source>
        <translation>别名展开超过 64 MiB</translation>
    </message>
    <message>
        <source>a key is not text</source>
        <translation>键不是文本</translation>
    </message>
    <message>
        <source>the YAML cannot be read: %1</source>
        <translation>YAML 无法读取：%1</translation>
    </message>
    <message>
        <source>A CPU run says nothing about a GPU&apos;s report, so there is nothing to attest.</source>
        <translation>CPU 运行无法说明 GPU 报告的任何情况，因此无可证明。</translation>
    </message>
    <message>
        <source>This rerun checked another rerun, which has no page.</source>
        <translation>此复测检验的是另一次复测，后者没有页面。</translation>
    </message>
    <message>
        <source>The rerun of %1 ended as %2.</source>
        <translation>%1 的复测以 %2 结束。</translation>
    </message>
    <message>
        <source>Measured with KernelScope as run %1.</source>
        <translation>由 KernelScope 测量，运行为 %1。</translation>
    </message>
    <message>
        <source>%1. The margin is %2.</source>
        <translation>%1。容差为 %2。</translation>
    </message>
    <message>
        <source>checked</source>
        <translation>被检验者</translation>
    </message>
    <message>
        <source>There is none, as the run that this one checked is not loaded.</source>
        <translation>没有结论，因为它所检验的运行未加载。</translation>
    </message>
    <message>
        <source>your note</source>
        <translation>你的备注</translation>
    </message>
    <message>
        <source>Your reruns</source>
        <translation>你的复测</translation>
    </message>
    <message>
        <source>Earlier ones: %1.</source>
        <translation>更早的：%1。</translation>
    </message>
    <message>
        <source>As it was logged</source>
        <translation>当时的记录</translation>
    </message>
    <message>
        <source>The rerun was not saved. %1</source>
        <translation>复测未保存。%1</translation>
    </message>
    <message>
        <source>The library is of version %1, from a newer KernelScope, and this one knows version %2. It is left untouched: neither read nor added to.</source>
        <translation>复测库的版本为 %1，来自更新的 KernelScope，而本程序只认识版本 %2。它保持原样：既不读取也不写入。</translation>
    </message>
    <message>
        <source>it cannot be read, so version %1 is assumed</source>
        <translation>无法读取，因此假定为版本 %1</translation>
    </message>
    <message>
        <source>This run has not been rerun yet.</source>
        <translation>此运行尚未复测。</translation>
    </message>
    <message>
        <source>None of its reruns has a time.</source>
        <translation>它的复测都没有时间。</translation>
    </message>
    <message>
        <source>Reruns of %1</source>
        <translation>%1 的复测</translation>
    </message>
    <message>
        <source>On the CPU or at other sizes, so the report is left out.</source>
        <translation>在 CPU 上或其他尺寸下运行，因此不显示报告值。</translation>
    </message>
    <message>
        <source>checked run</source>
        <translation>被检验的运行</translation>
    </message>
    <message>
        <source>%1 must end in .jsonl, .jsonl.zst, .yaml, .csv, .md, .json or .html.</source>
        <translation>%1 须以 .jsonl、.jsonl.zst、.yaml、.csv、.md、.json 或 .html 结尾。</translation>
    </message>
    <message>
        <source>Runs marked local are reruns, which no source has published.</source>
        <translation>标为 local 的运行是复测，未经任何来源发布。</translation>
    </message>
    <message>
        <source>Files of raw samples whose names cannot be used there: %1.</source>
        <translation>文件名在该处不可用的原始样本文件：%1。</translation>
    </message>
    <message>
        <source>Left out, as a submission cannot say that a run is retracted, superseded, of unconfirmed size or of a wrong digest: %1.</source>
        <translation>提交包无法注明运行已撤回、已被取代、尺寸未确认或摘要值有误，因此略去：%1。</translation>
    </message>
    <message>
        <source>There is no run to submit.</source>
        <translation>没有可提交的运行。</translation>
    </message>
    <message>
        <source>Runs that name a manifest which is not loaded: %1.</source>
        <translation>引用了未加载清单的运行：%1。</translation>
    </message>
    <message>
        <source>A local rerun with KernelScope</source>
        <translation>使用 KernelScope 的本地复测</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>报告值</translation>
    </message>
    <message>
        <source>Rerun on</source>
        <translation>复测设备</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Still to run</source>
        <translation>待运行</translation>
    </message>
    <message>
        <source>Reruns</source>
        <translation>复测</translation>
    </message>
    <message>
        <source>Cannot write %1.</source>
        <translation>无法写入 %1。</translation>
    </message>
    <message>
        <source>the earlier rerun was a CPU run</source>
        <translation>先前的复测是 CPU 运行</translation>
    </message>
    <message>
        <source>The report holds: %1.</source>
        <translation>报告成立：%1。</translation>
    </message>
    <message>
        <source>The report is not reproduced: %1.</source>
        <translation>报告未能复现：%1。</translation>
    </message>
    <message>
        <source>Your recipe, %1,</source>
        <translation>你的配方（%1）</translation>
    </message>
    <message>
        <source>Our own %1 implementation</source>
        <translation>我们自己的 %1 实现</translation>
    </message>
    <message>
        <source>Your candidate</source>
        <translation>你的候选实现</translation>
    </message>
    <message>
        <source>None was used: this ran on the CPU.</source>
        <translation>未使用：此次在 CPU 上运行。</translation>
    </message>
    <message>
        <source>%1; the report does not say exactly which it used.</source>
        <translation>%1；报告未确切说明所用型号。</translation>
    </message>
    <message>
        <source>%1, against %2.</source>
        <translation>%1，而报告为 %2。</translation>
    </message>
    <message>
        <source>Your candidate, in place of %1.</source>
        <translation>你的候选实现，而非 %1。</translation>
    </message>
    <message>
        <source>Your recipe, in place of %1.</source>
        <translation>你的配方，而非 %1。</translation>
    </message>
    <message>
        <source>Our CPU reference, in place of %1.</source>
        <translation>我们的 CPU 参考实现，而非 %1。</translation>
    </message>
    <message>
        <source>cuDNN could not use the engine that it would have chosen.</source>
        <translation>cuDNN 未能使用它本会选择的引擎。</translation>
    </message>
    <message>
        <source>TF32 was %1, unlike PyTorch&apos;s default.</source>
        <translation>TF32 为 %1，与 PyTorch 的默认设置不同。</translation>
    </message>
    <message>
        <source>Changed to %1.</source>
        <translation>已改为 %1。</translation>
    </message>
    <message>
        <source>Today&apos;s, as the reported one is unknown.</source>
        <translation>当前尺寸，因为报告的尺寸未知。</translation>
    </message>
    <message>
        <source>Power or heat slowed the GPU during %1 of %2 samples.</source>
        <translation>在 %2 个样本中有 %1 个因功耗或温度而降频。</translation>
    </message>
    <message>
        <source>Unknown: the driver did not tell.</source>
        <translation>未知：驱动未提供信息。</translation>
    </message>
    <message>
        <source>software</source>
        <translation>软件</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>cache state</source>
        <translation>缓存状态</translation>
    </message>
    <message>
        <source>throttling</source>
        <translation>降频</translation>
    </message>
    <message>
        <source>Its status is %1.</source>
        <translation>其状态为 %1。</translation>
    </message>
    <message>
        <source>The PyTorch engine replays a problem&apos;s own model, eager or under torch.compile, and this run is not known to be of either.</source>
        <translation>PyTorch 引擎以 eager 或 torch.compile 方式重放问题自带的模型，而无法确认此运行属于其中任何一种。</translation>
    </message>
    <message>
        <source>problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>checkout</source>
        <translation>检出目录</translation>
    </message>
    <message>
        <source>%1 for a copy and %2 for a product in %3. The card has no datasheet here, and a datasheet&apos;s peaks are higher than such rates.</source>
        <translation>拷贝 %1，%3 矩阵乘 %2。此处没有该显卡的数据表，而数据表的峰值高于这类实测速率。</translation>
    </message>
    <message>
        <source>Differences from the report</source>
        <translation>与报告的差异</translation>
    </message>
    <message>
        <source>The GPU&apos;s own rates could not be measured: %1</source>
        <translation>无法测量 GPU 自身的速率：%1</translation>
    </message>
    <message>
        <source>The PyTorch script is missing: %1</source>
        <translation>缺少 PyTorch 脚本：%1</translation>
    </message>
    <message>
        <source>%1 did not start. Name a Python that has PyTorch.</source>
        <translation>%1 未能启动。请指定装有 PyTorch 的 Python。</translation>
    </message>
    <message>
        <source>Python was killed, as the system does when it runs out of memory.</source>
        <translation>Python 被终止，系统在内存不足时会这样做。</translation>
    </message>
    <message>
        <source>Python crashed (%1).</source>
        <translation>Python 崩溃（%1）。</translation>
    </message>
    <message>
        <source>Python ended with status %1 and no result.</source>
        <translation>Python 以状态 %1 结束，没有结果。</translation>
    </message>
    <message>
        <source>PyTorch cannot be imported (%1). Name a Python that has it.</source>
        <translation>无法导入 PyTorch（%1）。请指定装有它的 Python。</translation>
    </message>
    <message>
        <source>PyTorch %1 cannot use %2: it sees no GPU.</source>
        <translation>PyTorch %1 无法使用 %2：未发现 GPU。</translation>
    </message>
    <message>
        <source>PyTorch %1 cannot use %2: it was built without CUDA.</source>
        <translation>PyTorch %1 无法使用 %2：构建时未包含 CUDA。</translation>
    </message>
    <message>
        <source>The checkout %1 has no %2.</source>
        <translation>检出目录 %1 中没有 %2。</translation>
    </message>
    <message>
        <source>%1 is not the source that was timed, so it was not run: its digest is %2, and not %3.</source>
        <translation>%1 不是当时计时的源码，因此未运行：其摘要值为 %2，而非 %3。</translation>
    </message>
    <message>
        <source>The problem sets no %1. It sets %2.</source>
        <translation>该问题未设置 %1。它设置了 %2。</translation>
    </message>
    <message>
        <source>The candidate did not load. %1</source>
        <translation>候选实现未能加载。%1</translation>
    </message>
    <message>
        <source>The candidate gives %1, and the baseline %2.</source>
        <translation>候选实现给出 %1，而基线给出 %2。</translation>
    </message>
    <message>
        <source>the whole output for %1 random inputs, against PyTorch eager</source>
        <translation>%1 组随机输入的全部输出，对照 PyTorch eager</translation>
    </message>
    <message>
        <source>A target&apos;s name has up to 40 letters, digits, dots and hyphens.</source>
        <translation>目标名称最多由 40 个字母、数字、点和连字符组成。</translation>
    </message>
    <message>
        <source>The name local stands for this machine.</source>
        <translation>名称 local 代表本机。</translation>
    </message>
    <message>
        <source>The runner&apos;s path, %1, has characters that a remote shell would interpret. Name a path without them.</source>
        <translation>运行器路径 %1 含有会被远程 shell 解释的字符。请指定不含这些字符的路径。</translation>
    </message>
    <message>
        <source>Several jobs at once need a scheduler&apos;s prefix, such as srun --gpus=1.</source>
        <translation>同时运行多个作业需要调度器前缀，例如 srun --gpus=1。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>On the rerun of %1 UTC. Notes are not exported.</source>
        <translation>关于 %1 UTC 的复测。备注不会被导出。</translation>
    </message>
    <message>
        <source>Delete Rerun</source>
        <translation>删除复测</translation>
    </message>
    <message>
        <source>Delete this rerun for good, with its samples and its note?</source>
        <translation>永久删除此复测及其样本和备注？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>The attestation is copied. Paste it on the checked run&apos;s page.</source>
        <translation>证明已复制。请粘贴到被检验运行的页面。</translation>
    </message>
    <message>
        <source>Copy as A&amp;ttestation</source>
        <translation>复制为证明(&amp;T)</translation>
    </message>
    <message>
        <source>Copy as attestation</source>
        <translation>复制为证明</translation>
    </message>
    <message>
        <source>&amp;Note on the Rerun…</source>
        <translation>复测备注(&amp;N)…</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>备注…</translation>
    </message>
    <message>
        <source>De&amp;lete the Rerun…</source>
        <translation>删除复测(&amp;L)…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>&amp;Queue Reruns…</source>
        <translation>排队复测(&amp;Q)…</translation>
    </message>
    <message>
        <source>New Queue…</source>
        <translation>新建队列…</translation>
    </message>
    <message>
        <source>Mac&amp;hines…</source>
        <translation>机器(&amp;H)…</translation>
    </message>
    <message>
        <source>reruns, from %1 to %2</source>
        <translation>复测，%1 至 %2</translation>
    </message>
    <message>
        <source>The report has %1 on %2.</source>
        <translation>报告值为 %1（%2）。</translation>
    </message>
    <message>
        <source>earlier rerun</source>
        <translation>先前的复测</translation>
    </message>
    <message>
        <source>about %1 after loading and compiling, estimated from the reported time</source>
        <translation>加载和编译之后约 %1，按报告耗时估算</translation>
    </message>
    <message>
        <source>The mean of each rerun at the checked run&apos;s size.</source>
        <translation>被检验运行的尺寸下每次复测的均值。</translation>
    </message>
    <message>
        <source>as in the earlier rerun</source>
        <translation>与先前的复测相同</translation>
    </message>
    <message>
        <source>Differences from the earlier rerun</source>
        <translation>与先前复测的差异</translation>
    </message>
    <message>
        <source>The candidate changed PyTorch&apos;s global settings (%1), which the baseline shares. Let it restore them after each call.</source>
        <translation>候选实现更改了基线同样使用的 PyTorch 全局设置（%1）。请让它在每次调用后恢复这些设置。</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>The level of KernelBench evaluations, whatever their folders say.</source>
        <translation>KernelBench 评估的级别，不论其文件夹如何标示。</translation>
    </message>
    <message>
        <source>Give up after so long without a byte. The default is 30.</source>
        <translation>这么久未收到数据则放弃。默认为 30。</translation>
    </message>
    <message>
        <source>--from takes an address.</source>
        <translation>--from 需要一个地址。</translation>
    </message>
    <message>
        <source>Fetching %1</source>
        <translation>正在获取 %1</translation>
    </message>
    <message>
        <source>Downloaded %1.</source>
        <translation>已下载 %1。</translation>
    </message>
    <message>
        <source>The copy is up to date.</source>
        <translation>副本已是最新。</translation>
    </message>
    <message>
        <source>The copy from before is kept.</source>
        <translation>已保留之前的副本。</translation>
    </message>
    <message>
        <source>Gives KernelBench&apos;s fast_p for each evaluation, against each baseline of the same GPU: the share of problems that are correct and more than p times faster.</source>
        <translation>给出每份评估相对于同一 GPU 上每个基线的 KernelBench fast_p：结果正确且加速比超过 p 的问题所占比例。</translation>
    </message>
    <message>
        <source>score needs an evaluation and a baseline.</source>
        <translation>score 需要一份评估和一个基线。</translation>
    </message>
    <message>
        <source>%1 has no fast_p, as its level is unknown.</source>
        <translation>%1 没有 fast_p，因为其级别未知。</translation>
    </message>
    <message>
        <source>%1 has no fast_p, as it names no GPU.</source>
        <translation>%1 没有 fast_p，因为它未指明 GPU。</translation>
    </message>
    <message>
        <source>%1 has no fast_p, as no baseline of %2 on the %3 is loaded.</source>
        <translation>%1 没有 fast_p，因为未加载 %3 上 %2 的基线。</translation>
    </message>
    <message>
        <source>KernelBench found it correct, but so much faster than the reference that it may be skipping work.</source>
        <translation>KernelBench 判定其正确，但它比参考实现快得太多，可能跳过了部分工作。</translation>
    </message>
    <message>
        <source>the server has had too many requests (429); try again in %1 s</source>
        <translation>服务器收到的请求过多（429）；请在 %1 秒后重试</translation>
    </message>
    <message>
        <source>the server has had too many requests (429); try again later</source>
        <translation>服务器收到的请求过多（429）；请稍后重试</translation>
    </message>
    <message>
        <source>the connection closed before the file was whole</source>
        <translation>文件尚未传完，连接已关闭</translation>
    </message>
    <message>
        <source>the server answered %1</source>
        <translation>服务器返回 %1</translation>
    </message>
    <message>
        <source>this is not an https or http address</source>
        <translation>这不是 https 或 http 地址</translation>
    </message>
    <message>
        <source>The download was cancelled.</source>
        <translation>下载已取消。</translation>
    </message>
    <message>
        <source>the server sent nothing for %1 s</source>
        <translation>服务器 %1 秒内未发送任何数据</translation>
    </message>
    <message>
        <source>the server sends more than the %1 bytes that were expected</source>
        <translation>服务器发送的数据超过预期的 %1 字节</translation>
    </message>
    <message>
        <source>%1: this is not an index of a catalog, with its url, sha256 and sizeBytes of up to 4 GiB</source>
        <translation>%1：这不是目录索引（应含 url、sha256 及不超过 4 GiB 的 sizeBytes）</translation>
    </message>
    <message>
        <source>%1: it names %2, which is not https</source>
        <translation>%1：其中指向的 %2 不是 https</translation>
    </message>
    <message>
        <source>%1: it has %2 bytes, and the index states %3</source>
        <translation>%1：实际为 %2 字节，而索引声明为 %3</translation>
    </message>
    <message>
        <source>%1: its SHA-256 is %2, and the index states %3</source>
        <translation>%1：其 SHA-256 为 %2，而索引声明为 %3</translation>
    </message>
    <message>
        <source>%1: this is not a whole file of KernelBench&apos;s timings</source>
        <translation>%1：这不是完整的 KernelBench 计时文件</translation>
    </message>
    <message>
        <source>the file unpacks to over 256 MiB plus 250 times its size, which no real collection does</source>
        <translation>文件解压后超过 256 MiB 加自身大小的 250 倍，真实的数据集不会如此</translation>
    </message>
    <message>
        <source>the JSON has more than 16 million values</source>
        <translation>JSON 的值超过 1600 万个</translation>
    </message>
    <message>
        <source>expected a number, found %1</source>
        <translation>应为数字，实际为 %1</translation>
    </message>
    <message>
        <source>%1 may be %2 or %3, and the other numbers do not tell which; save the file with one decimal mark and no thousands separators</source>
        <translation>%1 可能是 %2 或 %3，其他数字也无法判定；请用统一的小数点且不带千位分隔符保存文件</translation>
    </message>
    <message>
        <source>expected a time from 0 up to a day, found %1</source>
        <translation>应为 0 到一天之间的时间，实际为 %1</translation>
    </message>
    <message>
        <source>expected ns, us, ms or s, found &quot;%1&quot;</source>
        <translation>应为 ns、us、ms 或 s，实际为“%1”</translation>
    </message>
    <message>
        <source>expected a name</source>
        <translation>应为名称</translation>
    </message>
    <message>
        <source>reading has stopped, as over 100,000 records could not be used</source>
        <translation>已停止读取，因为超过 100,000 条记录无法使用</translation>
    </message>
    <message>
        <source>the definition needs the axis %1</source>
        <translation>定义需要轴 %1</translation>
    </message>
    <message>
        <source>the definition has another size for this axis</source>
        <translation>定义中此轴的大小不同</translation>
    </message>
    <message>
        <source>no definitions folder beside the traces has %1, so its tensors are unknown and its runs are grouped by their axes</source>
        <translation>跟踪文件旁的 definitions 文件夹中没有 %1，因此其张量未知，运行按轴分组</translation>
    </message>
    <message>
        <source>the status %1 is unknown, so the run is not ranked</source>
        <translation>状态 %1 未知，因此该运行不参与排名</translation>
    </message>
    <message>
        <source>a merge-conflict marker; the lines of both sides are read</source>
        <translation>合并冲突标记；双方的行都会读取</translation>
    </message>
    <message>
        <source>there is too little memory to read this</source>
        <translation>内存不足，无法读取</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>已跳过：%1</translation>
    </message>
    <message>
        <source>rows that are a complexity fit and no timing: %1</source>
        <translation>属于复杂度拟合而非计时的行：%1</translation>
    </message>
    <message>
        <source>the web page is larger than 16 MiB</source>
        <translation>网页大于 16 MiB</translation>
    </message>
    <message>
        <source>this web page is not that of a run on KernelIndex</source>
        <translation>此网页不是 KernelIndex 上的运行页面</translation>
    </message>
    <message>
        <source>the JSON ends early; only the whole records before this are read</source>
        <translation>JSON 提前结束；只读取此前完整的记录</translation>
    </message>
    <message>
        <source>the JSON is nested 128 levels deep, or more</source>
        <translation>JSON 嵌套达到或超过 128 层</translation>
    </message>
    <message>
        <source>the level is unknown, as neither the folder&apos;s name nor a configuration in it gives one; name it with --level</source>
        <translation>级别未知，因为文件夹名称及其中的配置均未给出；请用 --level 指定</translation>
    </message>
    <message>
        <source>the folder&apos;s name and configuration give both level %1 and level %2, so it is left unknown; name it with --level</source>
        <translation>文件夹的名称和配置同时给出级别 %1 和级别 %2，因此视为未知；请用 --level 指定</translation>
    </message>
    <message>
        <source>expected the number of a problem</source>
        <translation>应为问题编号</translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translation>应为 true 或 false</translation>
    </message>
    <message>
        <source>The file gives only the number %1. The name is that of today&apos;s problem, and a few have been replaced.</source>
        <translation>文件只给出编号 %1。名称取自当前的问题，而少数问题已被替换。</translation>
    </message>
    <message>
        <source>rows that measure something other than speed: %1</source>
        <translation>测量速度以外指标的行：%1</translation>
    </message>
    <message>
        <source>the header lacks this column</source>
        <translation>表头缺少此列</translation>
    </message>
    <message>
        <source>the header has this column twice</source>
        <translation>表头中此列出现两次</translation>
    </message>
    <message>
        <source>the last row ends early; it may be cut off</source>
        <translation>最后一行提前结束；可能被截断</translation>
    </message>
    <message>
        <source>a quote does not close</source>
        <translation>引号未闭合</translation>
    </message>
    <message>
        <source>the row has %1 cells and the header %2, so it is unclear which is which</source>
        <translation>该行有 %1 个单元格而表头有 %2 个，无法确定对应关系</translation>
    </message>
    <message>
        <source>the cell is empty</source>
        <translation>单元格为空</translation>
    </message>
    <message>
        <source>expected a JSON object, found %1</source>
        <translation>应为 JSON 对象，实际为 %1</translation>
    </message>
    <message>
        <source>The file has no time for it.</source>
        <translation>文件中没有它的时间。</translation>
    </message>
    <message>
        <source>%1 is no date, or day and month could be either way round; such dates are left unknown, so write them as 2026-03-05</source>
        <translation>%1 不是日期，或日与月的顺序无法确定；此类日期视为未知，请写成 2026-03-05</translation>
    </message>
    <message>
        <source>a line or a document is longer than 128 MiB</source>
        <translation>某一行或文档超过 128 MiB</translation>
    </message>
    <message>
        <source>expected a state</source>
        <translation>应为一个状态</translation>
    </message>
    <message>
        <source>the raw samples are not in %1 beside it, so only the summaries are read (states: %2)</source>
        <translation>原始样本不在旁边的 %1 中，因此只读取汇总（状态数：%2）</translation>
    </message>
    <message>
        <source>the samples in %1 do not have the state&apos;s count and mean, or are over 4 million, so only its summary is read</source>
        <translation>%1 中的样本与该状态的数量和均值不符，或超过 400 万个，因此只读取其汇总</translation>
    </message>
    <message>
        <source>Disputed: %1</source>
        <translation>存在争议：%1</translation>
    </message>
    <message>
        <source>The site calls this record illustrative: its figures are made up.</source>
        <translation>网站将此记录标为示例：其数字是虚构的。</translation>
    </message>
    <message>
        <source>The clipboard holds nothing that KernelScope reads. On a run&apos;s page, choose &quot;Show manifest&quot;, select all and copy.</source>
        <translation>剪贴板中没有 KernelScope 可读取的内容。请在运行页面选择“Show manifest”，全选并复制。</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考实现</translation>
    </message>
    <message>
        <source>%1 against %2, %3 on the %4. Problems: %5, evaluated: %6, correct: %7.</source>
        <translation>%1 对比 %2，%4 上的 %3。问题数：%5，已评估：%6，正确：%7。</translation>
    </message>
    <message>
        <source>%1 (runs: %2)</source>
        <translation>%1（%2 次运行）</translation>
    </message>
    <message>
        <source>%1 (workloads in common: %2)</source>
        <translation>%1（共同工作负载 %2 个）</translation>
    </message>
    <message>
        <source>%1 of %2 points are drawn; at full view they hide the others.</source>
        <translation>绘制了 %2 个点中的 %1 个；在完整视图下它们会遮住其余的点。</translation>
    </message>
    <message>
        <source>%1: cuDNN 9 is missing, so convolutions cannot run.</source>
        <translation>%1：缺少 cuDNN 9，因此无法运行卷积。</translation>
    </message>
    <message>
        <source>%1 bars drawn as one, from %2 to %3</source>
        <translation>%1 个柱合并绘制，从 %2 到 %3</translation>
    </message>
    <message>
        <source>These were not found: %1. Install them, or set CUDA_HOME to the folder above their lib.</source>
        <translation>未找到：%1。请安装它们，或将 CUDA_HOME 设为其 lib 的上级文件夹。</translation>
    </message>
    <message>
        <source>Convolutions need cuDNN 9 (libcudnn.so.9), which was not found.</source>
        <translation>卷积需要 cuDNN 9（libcudnn.so.9），但未找到。</translation>
    </message>
    <message>
        <source>bf16 convolutions need an Ampere GPU or a later one.</source>
        <translation>bf16 卷积需要 Ampere 或更新的 GPU。</translation>
    </message>
    <message>
        <source>cuBLASLt has no algorithm for this linear on this GPU. A recipe with a matmul and an addition does without it.</source>
        <translation>cuBLASLt 在此 GPU 上没有适用于该 linear 的算法。使用 matmul 加一次加法的配方则不需要它。</translation>
    </message>
    <message>
        <source>PyTorch %1 is too old. GPUs need 2.5.</source>
        <translation>PyTorch %1 版本过旧。GPU 需要 2.5。</translation>
    </message>
    <message>
        <source>&amp;Tour</source>
        <translation>导览(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>reruns on %1</source>
        <translation>%1 的复测</translation>
    </message>
    <message>
        <source>expected a date such as 2026-03-05T14:30:00, found &quot;%1&quot;; the date is left unknown</source>
        <translation>应为 2026-03-05T14:30:00 这样的日期，实际为“%1”；日期视为未知</translation>
    </message>
    <message>
        <source>%1 (95% interval %2)</source>
        <translation>%1（95% 区间 %2）</translation>
    </message>
    <message>
        <source>No spread is known for one side or both, so there is no interval, and only a difference beyond %1% counts.</source>
        <translation>至少一方的离散程度未知，因此没有区间，只有超过 %1% 的差异才算数。</translation>
    </message>
    <message>
        <source>%1; the report does not record which it used.</source>
        <translation>%1；报告未记录其所用版本。</translation>
    </message>
    <message>
        <source>Versions unknown for this rerun: %1.</source>
        <translation>本次复测中版本未知：%1。</translation>
    </message>
    <message>
        <source>L2 was flushed before each trial, by writing %1</source>
        <translation>每次试验前写入 %1 以清空 L2</translation>
    </message>
    <message>
        <source>timer</source>
        <translation>计时方式</translation>
    </message>
    <message>
        <source>the driver and the libraries need up to %1 more</source>
        <translation>驱动和库最多还需要 %1</translation>
    </message>
    <message>
        <source>the libraries&apos; workspace comes on top, and is counted when the rerun starts</source>
        <translation>另需库的工作区，将在复测开始时计入</translation>
    </message>
    <message>
        <source>the libraries&apos; workspace is %1 of that</source>
        <translation>其中库的工作区占 %1</translation>
    </message>
    <message>
        <source>with the workspaces of the newest PyTorch</source>
        <translation>使用最新版 PyTorch 的工作区大小</translation>
    </message>
    <message>
        <source>with the workspaces of PyTorch %1</source>
        <translation>使用 PyTorch %1 的工作区大小</translation>
    </message>
    <message>
        <source>flush</source>
        <translation>清空缓存</translation>
    </message>
    <message>
        <source>%1 written before each trial</source>
        <translation>每次试验前写入 %1</translation>
    </message>
    <message>
        <source>End with status 1 unless the files show that no run is slower, missing or newly failing.</source>
        <translation>除非文件表明没有运行变慢、缺失或新出现失败，否则以状态 1 结束。</translation>
    </message>
    <message>
        <source>With --fail-on-slower: excuse runs that have no partner or no verdict.</source>
        <translation>与 --fail-on-slower 同用：放过没有对应项或没有结论的运行。</translation>
    </message>
    <message>
        <source>--allow-missing goes with --fail-on-slower.</source>
        <translation>--allow-missing 须与 --fail-on-slower 同用。</translation>
    </message>
    <message>
        <source>%1 could not be read whole.</source>
        <translation>未能完整读取 %1。</translation>
    </message>
    <message>
        <source>The gate fails. %1</source>
        <translation>门禁未通过。%1</translation>
    </message>
    <message>
        <source>The hosts differ, with the same number of CPUs and the same caches. The files name no GPU.</source>
        <translation>主机不同，但 CPU 数量和缓存相同。文件未注明 GPU。</translation>
    </message>
    <message>
        <source>Runs that are slower: %1, such as %2.</source>
        <translation>变慢的运行：%1，例如 %2。</translation>
    </message>
    <message>
        <source>Runs that newly fail: %1, such as %2.</source>
        <translation>新出现失败的运行：%1，例如 %2。</translation>
    </message>
    <message>
        <source>Runs of BEFORE with no partner: %1, such as %2. --allow-missing excuses them.</source>
        <translation>BEFORE 中没有对应项的运行：%1，例如 %2。--allow-missing 可放过它们。</translation>
    </message>
    <message>
        <source>Runs of BEFORE with no verdict: %1, such as %2. --allow-missing excuses them.</source>
        <translation>BEFORE 中没有结论的运行：%1，例如 %2。--allow-missing 可放过它们。</translation>
    </message>
    <message>
        <source>No pair was judged.</source>
        <translation>没有任何一对得出结论。</translation>
    </message>
    <message>
        <source>The file does not say at which size or precision the problem ran, and KernelBench has changed both under the same names.</source>
        <translation>文件未说明该问题以何种规模或精度运行，而 KernelBench 曾在名称不变的情况下改动过这两者。</translation>
    </message>
    <message>
        <source>Retracted %1 by %2: %3</source>
        <translation>于 %1 由 %2 撤回：%3</translation>
    </message>
    <message>
        <source>the name is not UTF-8, so it cannot be opened; rename it</source>
        <translation>名称不是 UTF-8，无法打开；请重命名</translation>
    </message>
    <message>
        <source>the precision is unknown, as KernelBench&apos;s scripts time in bf16 or in fp32, so the timings are in groups of their own (%1 of them); name it with --precision</source>
        <translation>精度未知，因为 KernelBench 的脚本会以 bf16 或 fp32 计时，所以这些计时单独成组（共 %1 个）；请用 --precision 指定</translation>
    </message>
    <message>
        <source>It has %1 characters, and KernelIndex takes %2 at most. Export the runs in parts, by a query.</source>
        <translation>它有 %1 个字符，而 KernelIndex 最多接受 %2 个。请用查询分批导出。</translation>
    </message>
    <message>
        <source>Ran on another GPU, and count as failures: %1.</source>
        <translation>在其他 GPU 上运行、计为失败：%1。</translation>
    </message>
    <message>
        <source>Passed but were not timed, and count as failures: %1.</source>
        <translation>已通过但未计时、计为失败：%1。</translation>
    </message>
    <message>
        <source>Flagged excessive_speedup, and still counted: %1.</source>
        <translation>标记为 excessive_speedup 但仍计入：%1。</translation>
    </message>
    <message>
        <source>This holds only if both ran the same sizes in the same precision, which is unconfirmed.</source>
        <translation>仅当两者以相同精度运行相同规模时才成立，而这一点未经确认。</translation>
    </message>
    <message>
        <source>%1 is one of the files that were read, so it is not replaced. Choose another name.</source>
        <translation>%1 是已读取的文件之一，因此不会被替换。请换一个名称。</translation>
    </message>
    <message>
        <source>There is no run to export, so nothing was written.</source>
        <translation>没有可导出的运行，因此未写入任何内容。</translation>
    </message>
    <message>
        <source>The PyTorch engine runs a problem in fp32, and this run was in 16 bits.</source>
        <translation>PyTorch 引擎以 fp32 运行问题，而此运行是 16 位的。</translation>
    </message>
    <message>
        <source>Python was stopped from outside (%1).</source>
        <translation>Python 被外部终止（%1）。</translation>
    </message>
    <message>
        <source>The candidate changed its input %1, which the reference leaves alone.</source>
        <translation>候选实现修改了第 %1 个输入，而参考实现不会改动它。</translation>
    </message>
    <message>
        <source>The candidate replaced %1, on which the timer or the baseline relies.</source>
        <translation>候选实现替换了 %1，而计时器或基线依赖于它。</translation>
    </message>
    <message>
        <source>A thread that the candidate started was still at work when the timer stopped.</source>
        <translation>计时结束时，候选实现启动的线程仍在工作。</translation>
    </message>
    <message>
        <source>KernelBench&apos;s own check would pass it, as that allows an absolute error of %1, and the output&apos;s values are near %2.</source>
        <translation>KernelBench 自己的检查会让它通过，因为该检查允许 %1 的绝对误差，而输出值在 %2 左右。</translation>
    </message>
    <message>
        <source>also for inputs of both signs</source>
        <translation>也包括有正有负的输入</translation>
    </message>
    <message>
        <source>The candidate returns a %1, which could do its work after the timer has stopped. Let it return a plain tensor.</source>
        <translation>候选实现返回了 %1，它可能在计时结束后才执行工作。请让它返回普通张量。</translation>
    </message>
    <message>
        <source>fp32, fp16 or bf16: that of your own KernelBench timing files.</source>
        <translation>fp32、fp16 或 bf16：您自己的 KernelBench 计时文件的精度。</translation>
    </message>
    <message>
        <source>Nothing was written, as an input could not be read whole.</source>
        <translation>有输入未能完整读取，因此未写入任何内容。</translation>
    </message>
    <message>
        <source>%1 has no fast_p against %2, as they are not known to be in one precision (%3 against %4). An evaluation&apos;s is in its configuration, and --precision names a baseline&apos;s.</source>
        <translation>%1 相对 %2 没有 fast_p，因为无法确定两者精度相同（%3 对 %4）。评测的精度见其配置，基线的精度用 --precision 指定。</translation>
    </message>
    <message>
        <source>Lists your recipes and the bundled ones, with the steps and the bytes that each schedule takes. These are counted, not measured.</source>
        <translation>列出您的配方和自带配方，以及每种调度的步骤数和字节数。这些是计算所得，并非测量值。</translation>
    </message>
    <message>
        <source>every expected value is the same, so that shows little</source>
        <translation>所有期望值都相同，因此说明不了多少</translation>
    </message>
    <message>
        <source>A device-to-device copy needs a GPU.</source>
        <translation>设备间复制需要 GPU。</translation>
    </message>
    <message>
        <source>cuDNN engine %1 (%2), with %3 MiB of workspace.</source>
        <translation>cuDNN 引擎 %1（%2），工作区 %3 MiB。</translation>
    </message>
    <message>
        <source>cuDNN&apos;s first choice did not fit in memory or did not run.</source>
        <translation>cuDNN 的首选引擎内存不足或无法运行。</translation>
    </message>
    <message>
        <source>cuDNN engine %1 (tensor cores, %2), with %3 MiB of workspace.</source>
        <translation>cuDNN 引擎 %1（张量核心，%2），工作区 %3 MiB。</translation>
    </message>
    <message>
        <source>PyTorch avoids cuDNN 9.8 to 9.14 for 16-bit 3D convolutions, as results can be wrong.</source>
        <translation>PyTorch 在 16 位三维卷积中避免使用 cuDNN 9.8 至 9.14，因为结果可能有误。</translation>
    </message>
    <message>
        <source>%1 is not the path of a KernelBench problem.</source>
        <translation>%1 不是 KernelBench 问题的路径。</translation>
    </message>
    <message>
        <source>cuDNN has no engine for a convolution of %1. Very large ones need cuDNN 9.3.</source>
        <translation>cuDNN 没有适用于 %1 卷积的引擎。特别大的卷积需要 cuDNN 9.3。</translation>
    </message>
    <message>
        <source>the expected output equals an input, so that shows little</source>
        <translation>预期输出与某个输入相同，因此说明不了什么</translation>
    </message>
    <message>
        <source>part of the output is NaN or was never written</source>
        <translation>部分输出为 NaN 或从未写入</translation>
    </message>
    <message>
        <source>a byte here is not UTF-8, and is replaced; save the file as UTF-8</source>
        <translation>此处有字节不是 UTF-8，已被替换；请将文件保存为 UTF-8</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>Written for</source>
        <translation>适用于</translation>
    </message>
    <message>
        <source>Least bytes</source>
        <translation>最少字节数</translation>
    </message>
    <message>
        <source>Steps unfused</source>
        <translation>未融合步骤数</translation>
    </message>
    <message>
        <source>Bytes unfused</source>
        <translation>未融合字节数</translation>
    </message>
    <message>
        <source>Steps fused</source>
        <translation>融合步骤数</translation>
    </message>
    <message>
        <source>Bytes fused</source>
        <translation>融合字节数</translation>
    </message>
    <message>
        <source>There is no such engine.</source>
        <translation>没有这个引擎。</translation>
    </message>
    <message>
        <source>%1 has no problem %2 today, so its work is unknown.</source>
        <translation>%1 目前没有问题 %2，因此其工作量未知。</translation>
    </message>
    <message>
        <source>The result differs from the CPU reference, so it was not timed.</source>
        <translation>结果与 CPU 参考实现不符，因此未计时。</translation>
    </message>
    <message>
        <source>The CPU reference can run at a size that takes seconds. That shows the workload at work, and is not comparable with the report.</source>
        <translation>CPU 参考实现可以用数秒即可完成的规模运行。这能展示工作负载的运行情况，但与报告不可比。</translation>
    </message>
    <message>
        <source>&apos;for %1&apos; names neither a family, an operation nor a set of problems</source>
        <translation>&apos;for %1&apos; 既不是族、操作，也不是问题集</translation>
    </message>
    <message>
        <source>%1 has no problem %2</source>
        <translation>%1 没有问题 %2</translation>
    </message>
    <message>
        <source>PyTorch would run it on the CPU at full size. That can take very long, and is not comparable with the report.</source>
        <translation>PyTorch 将在 CPU 上以完整尺寸运行。这可能非常耗时，且无法与报告比较。</translation>
    </message>
    <message>
        <source>the YAML is nested over 100 levels deep</source>
        <translation>YAML 嵌套超过 100 层</translation>
    </message>
    <message>
        <source>a text, or a value in brackets, is longer than 1 MiB of YAML</source>
        <translation>某段文本或括号内的值超过 1 MiB 的 YAML</translation>
    </message>
    <message>
        <source>Only the native engine&apos;s plan for a GPU has generated kernels.</source>
        <translation>只有原生引擎的 GPU 计划才有生成的内核。</translation>
    </message>
    <message>
        <source>This plan has no generated kernel: its steps are libraries&apos; calls or fixed kernels.</source>
        <translation>此计划没有生成的内核：其步骤均为库调用或固定内核。</translation>
    </message>
    <message>
        <source>--case takes a case&apos;s number from 0, not &quot;%1&quot;.</source>
        <translation>--case 需要从 0 开始的用例编号，而不是“%1”。</translation>
    </message>
    <message>
        <source>--emit and --arch go with --dry-run.</source>
        <translation>--emit 和 --arch 须与 --dry-run 一起使用。</translation>
    </message>
    <message>
        <source>--arch takes an architecture such as sm_90, not &quot;%1&quot;.</source>
        <translation>--arch 需要 sm_90 这样的架构，而不是“%1”。</translation>
    </message>
    <message>
        <source>A case of a suite, from 0; repeat it for several. The default is those that the score counts.</source>
        <translation>套件中的一个用例，从 0 开始；可重复指定。默认为计入得分的用例。</translation>
    </message>
    <message>
        <source>events, cupti, graph or wall. The default is as reported.</source>
        <translation>events、cupti、graph 或 wall。默认与报告相同。</translation>
    </message>
    <message>
        <source>With --dry-run: write each generated kernel there as .cu and .cubin.</source>
        <translation>与 --dry-run 一起使用：将每个生成的内核以 .cu 和 .cubin 写入该处。</translation>
    </message>
    <message>
        <source>With --dry-run: plan for this architecture, such as sm_90.</source>
        <translation>与 --dry-run 一起使用：针对此架构制定计划，如 sm_90。</translation>
    </message>
    <message>
        <source>--dump and --emit take one run at a time.</source>
        <translation>--dump 和 --emit 一次只接受一个运行。</translation>
    </message>
    <message>
        <source>This build was made without CUPTI.</source>
        <translation>此版本构建时未包含 CUPTI。</translation>
    </message>
    <message>
        <source>Wrote %1.cu and %1.%2.</source>
        <translation>已写入 %1.cu 和 %1.%2。</translation>
    </message>
    <message>
        <source>Emulated: the factors are widened to 16 bits and then multiplied, as cuBLASLt has no mode for them on this GPU.</source>
        <translation>已模拟：因子先扩展为 16 位再相乘，因为 cuBLASLt 在此 GPU 上没有对应模式。</translation>
    </message>
    <message>
        <source>NVIDIA has no e4m3fnuz, so the same bits are read as e4m3, which doubles each value, and the product is scaled back.</source>
        <translation>NVIDIA 没有 e4m3fnuz，因此相同的位按 e4m3 读取，每个值变为两倍，乘积再按比例还原。</translation>
    </message>
    <message>
        <source>NVRTC could not compile a kernel for %1: %2</source>
        <translation>NVRTC 无法为 %1 编译内核：%2</translation>
    </message>
    <message>
        <source>Launches block here, so the times include the gaps between them.</source>
        <translation>此处的内核启动是阻塞的，因此时间包含启动之间的间隙。</translation>
    </message>
    <message>
        <source>CUPTI recorded no work on the GPU. Choose another timer.</source>
        <translation>CUPTI 未记录到 GPU 上的任何工作。请选择其他计时器。</translation>
    </message>
    <message>
        <source>%1 is not the name of an architecture, such as sm_90.</source>
        <translation>%1 不是 sm_90 这样的架构名称。</translation>
    </message>
    <message>
        <source>CUPTI (%1) was not found.</source>
        <translation>未找到 CUPTI（%1）。</translation>
    </message>
    <message>
        <source>Our kernels are compiled with NVRTC (%1), which was not found. Install it, or set CUDA_HOME to the folder above its lib.</source>
        <translation>我们的内核用 NVRTC（%1）编译，但未找到它。请安装它，或将 CUDA_HOME 设为其 lib 的上级文件夹。</translation>
    </message>
    <message>
        <source>cuBLASLt has no algorithm for this scaled product on this GPU.</source>
        <translation>cuBLASLt 在此 GPU 上没有适用于此缩放乘积的算法。</translation>
    </message>
    <message>
        <source>A plain attention kernel of ours, as cuDNN has no plan for this here. It is far slower than a tuned one.</source>
        <translation>使用我们的简单注意力内核，因为 cuDNN 在此没有对应的计划。它比调优过的内核慢得多。</translation>
    </message>
    <message>
        <source>The inputs&apos; scales were put into cuBLASLt&apos;s tiled layout before the timing.</source>
        <translation>输入的缩放因子已在计时前排成 cuBLASLt 的分块布局。</translation>
    </message>
    <message>
        <source>cuDNN has no engine that takes in the bias, so a second kernel adds it.</source>
        <translation>cuDNN 没有可融合偏置的引擎，因此由第二个内核加上偏置。</translation>
    </message>
    <message>
        <source>CUDA events timed this in place of CUPTI.</source>
        <translation>本次以 CUDA 事件代替 CUPTI 计时。</translation>
    </message>
    <message>
        <source>the figure covers a suite whose work is unknown</source>
        <translation>该数字涵盖一个工作量未知的套件</translation>
    </message>
    <message>
        <source>it is in doubt how the source combines the cases</source>
        <translation>来源如何合并各用例尚存疑问</translation>
    </message>
    <message>
        <source>the workload&apos;s recipe, with the lengths that give the least work and no page shared between sequences</source>
        <translation>工作负载的配方，取工作量最小的长度，且序列之间不共享页</translation>
    </message>
    <message>
        <source>the recipe at the suite&apos;s last case, which alone is its score</source>
        <translation>套件最后一个用例的配方，得分仅取该用例</translation>
    </message>
    <message>
        <source>The estimated floor is %1, the %2 of those of %3 cases.</source>
        <translation>估计的下限为 %1，即 %3 个用例下限的 %2。</translation>
    </message>
    <message>
        <source>case %1</source>
        <translation>用例 %1</translation>
    </message>
    <message>
        <source>card</source>
        <translation>显卡</translation>
    </message>
    <message>
        <source>%1, by the source&apos;s own configuration</source>
        <translation>%1，依据来源自身的配置</translation>
    </message>
    <message>
        <source>%1, the fastest that the source&apos;s queue may have had, so the floor is the most lenient</source>
        <translation>%1，即来源队列可能使用的最快型号，因此下限最为宽松</translation>
    </message>
    <message>
        <source>The floor counts the arithmetic as written. Another algorithm, such as a convolution by FFT, needs less.</source>
        <translation>下限按原式计算运算量。其他算法（如 FFT 卷积）所需更少。</translation>
    </message>
    <message>
        <source>none by this name, which several cards share or the table lacks</source>
        <translation>没有此名称的条目：多款显卡共用该名称，或表中未收录</translation>
    </message>
    <message>
        <source>A CPU run, not a GPU timing: each case&apos;s mean, and its fastest and slowest sample.</source>
        <translation>CPU 运行，并非 GPU 计时：每个用例的均值及其最快和最慢样本。</translation>
    </message>
    <message>
        <source>Each case&apos;s mean on %1, and its fastest and slowest sample.</source>
        <translation>每个用例在 %1 上的均值及其最快和最慢样本。</translation>
    </message>
    <message>
        <source>score (%1)</source>
        <translation>得分（%1）</translation>
    </message>
    <message>
        <source>reported score</source>
        <translation>报告的得分</translation>
    </message>
    <message>
        <source>A score of several cases has no one place on a roofline.</source>
        <translation>多个用例的得分在屋顶线图上没有单一位置。</translation>
    </message>
    <message>
        <source>That form factor names a job queue. By the source&apos;s own configuration, its card is %1.</source>
        <translation>该形态指的是作业队列。依据来源自身的配置，其显卡为 %1。</translation>
    </message>
    <message>
        <source>it ran only some of the cases that the score counts</source>
        <translation>只运行了计入得分的部分用例</translation>
    </message>
    <message>
        <source>its narrow floats were emulated in 16 bits</source>
        <translation>其窄浮点数以 16 位模拟</translation>
    </message>
    <message>
        <source>below %1 the timer can decide, and the report&apos;s is not known to be %2</source>
        <translation>低于 %1 时计时器可能左右结果，而无法确定报告使用的是%2</translation>
    </message>
    <message>
        <source>CUDA events</source>
        <translation>CUDA 事件</translation>
    </message>
    <message>
        <source>CUDA graphs</source>
        <translation>CUDA 图</translation>
    </message>
    <message>
        <source>the host&apos;s clock</source>
        <translation>主机时钟</translation>
    </message>
    <message>
        <source>%1; the report does not record its timer.</source>
        <translation>%1；报告未记录其计时器。</translation>
    </message>
    <message>
        <source>%1, where the report states %2.</source>
        <translation>%1，而报告给出的是 %2。</translation>
    </message>
    <message>
        <source>Floats of 8 or 4 bits were widened, and multiplied in 16 bits.</source>
        <translation>8 位或 4 位浮点数经扩展后以 16 位相乘。</translation>
    </message>
    <message>
        <source>emulated</source>
        <translation>已模拟</translation>
    </message>
    <message>
        <source>cuBLASLt has no mode for this product on this GPU, so it is widened to 16 bits and gets no verdict</source>
        <translation>cuBLASLt 在此 GPU 上没有此乘积的模式，因此扩展为 16 位，且不给出结论</translation>
    </message>
    <message>
        <source>the product is widened to 16 bits, unless the GPU turns out to have a mode for it</source>
        <translation>除非 GPU 有对应模式，否则乘积将扩展为 16 位</translation>
    </message>
    <message>
        <source>The suite&apos;s cases differ in more than their sizes.</source>
        <translation>套件各用例的差别不止于尺寸。</translation>
    </message>
    <message>
        <source>The suite does not say how its cases make its score: it has &quot;%1&quot;.</source>
        <translation>套件未说明各用例如何得出得分：它给出的是“%1”。</translation>
    </message>
    <message>
        <source>A case of the suite does not tell %1, which the recipe %2 needs.</source>
        <translation>套件的某个用例未给出 %1，而配方 %2 需要它。</translation>
    </message>
    <message>
        <source>%1 of %2, where the manifest has %3 and so leaves a part of a block without a scale</source>
        <translation>%1 为 %2，而清单中为 %3，会使部分块没有缩放因子</translation>
    </message>
    <message>
        <source>The recipe %1 is for operations that call themselves &quot;%2&quot;, and this one does not.</source>
        <translation>配方 %1 适用于自称“%2”的操作，而此操作并非如此。</translation>
    </message>
    <message>
        <source>The tensor %1 lies in memory otherwise than that of the recipe %2.</source>
        <translation>张量 %1 的内存布局与配方 %2 的不同。</translation>
    </message>
    <message>
        <source>There is no case %1: this workload&apos;s are 0 to %2.</source>
        <translation>没有用例 %1：此工作负载的用例为 0 到 %2。</translation>
    </message>
    <message>
        <source>A dump takes one case of a suite. Choose it with --case.</source>
        <translation>转储只针对套件的一个用例。请用 --case 选择。</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>none, as not all the cases that count are run</source>
        <translation>无，因为并未运行所有计分用例</translation>
    </message>
    <message>
        <source>the last of %1 cases alone</source>
        <translation>仅取 %1 个用例中的最后一个</translation>
    </message>
    <message>
        <source>the geometric mean of %1 cases</source>
        <translation>%1 个用例的几何平均值</translation>
    </message>
    <message>
        <source>the mean of %1 cases</source>
        <translation>%1 个用例的平均值</translation>
    </message>
    <message>
        <source>score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>A checkout of any supported set of problems, in place of the fetched copy; repeatable.</source>
        <translation>任一受支持题库的检出目录，代替已下载的副本；可重复。</translation>
    </message>
    <message>
        <source>--problems DIR names a checkout, and this downloads one: kernelscope fetch problems --source %1</source>
        <translation>--problems DIR 指定检出目录，或用此命令下载：kernelscope fetch problems --source %1</translation>
    </message>
    <message>
        <source>Downloads KernelIndex&apos;s current catalog, or KernelBench&apos;s baseline timings. Commands with no PATH, and the window, then read them. problems are the definitions that a replay needs, and python is an environment with PyTorch, of several gigabytes.</source>
        <translation>下载 KernelIndex 的当前目录或 KernelBench 的基线计时。之后不带 PATH 的命令和窗口会读取它们。problems 是重放所需的题目定义，python 是带 PyTorch 的环境，有数 GB。</translation>
    </message>
    <message>
        <source>Only this source&apos;s problems, such as gpumode-kernelbot; repeatable.</source>
        <translation>只要此来源的题目，例如 gpumode-kernelbot；可重复。</translation>
    </message>
    <message>
        <source>A mirror: of KernelIndex&apos;s latest.json, of KernelBench&apos;s folder results/timing, of the problems&apos; site or an archive of them, or of PyPI.</source>
        <translation>镜像：KernelIndex 的 latest.json、KernelBench 的 results/timing 文件夹、题目所在网站或其压缩包，或 PyPI。</translation>
    </message>
    <message>
        <source>fetch needs either kernelindex or kernelbench, problems or python. --source goes with problems.</source>
        <translation>fetch 需要 kernelindex、kernelbench、problems 或 python。--source 与 problems 一起使用。</translation>
    </message>
    <message>
        <source>the problems of %1 (%2), from %3</source>
        <translation>%1 的题目（%2），来自 %3</translation>
    </message>
    <message>
        <source>Take axis terms with = as wishes, and list the closest runs first.</source>
        <translation>把带 = 的轴条件当作期望值，最接近的运行排在前面。</translation>
    </message>
    <message>
        <source>--nearest needs a query with sizes, such as m=1000.</source>
        <translation>--nearest 需要带尺寸的查询，例如 m=1000。</translation>
    </message>
    <message>
        <source>No run has these sizes. --nearest lists the closest.</source>
        <translation>没有运行具有这些尺寸。--nearest 会列出最接近的。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>--code reference runs the problem&apos;s reference.</source>
        <translation>--code reference 运行题目的参考实现。</translation>
    </message>
    <message>
        <source>--no-sandbox runs it with all your rights.</source>
        <translation>--no-sandbox 以你的全部权限运行它。</translation>
    </message>
    <message>
        <source>With PyTorch: reported, or the problem&apos;s reference. The default is reported where its source can be had.</source>
        <translation>用于 PyTorch：reported，或题目的参考实现 reference。能取得源代码时默认为 reported。</translation>
    </message>
    <message>
        <source>Another address for downloading source and recorded inputs.</source>
        <translation>下载源代码和已记录输入的另一个地址。</translation>
    </message>
    <message>
        <source>Agree to run downloaded code, without being asked.</source>
        <translation>同意运行下载的代码，不再询问。</translation>
    </message>
    <message>
        <source>Run other people&apos;s code with all your rights, and not under bubblewrap.</source>
        <translation>以你的全部权限运行他人的代码，不使用 bubblewrap。</translation>
    </message>
    <message>
        <source>lacks</source>
        <translation>缺少</translation>
    </message>
    <message>
        <source>This would run code that other people wrote:</source>
        <translation>这将运行他人编写的代码：</translation>
    </message>
    <message>
        <source>It runs in a sandbox, with no network and none of your files.</source>
        <translation>它在沙箱中运行，没有网络，也看不到你的文件。</translation>
    </message>
    <message>
        <source>It runs without a sandbox, with all your rights.</source>
        <translation>它不在沙箱中运行，拥有你的全部权限。</translation>
    </message>
    <message>
        <source>Nothing was run, as there is no terminal to ask on. --trust agrees.</source>
        <translation>没有可供询问的终端，因此未运行任何内容。--trust 表示同意。</translation>
    </message>
    <message>
        <source>Run it? Type y for yes: </source>
        <translation>要运行吗？输入 y 表示是：</translation>
    </message>
    <message>
        <source>Nothing was run.</source>
        <translation>未运行任何内容。</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>No later run in its ranking has other public source.</source>
        <translation>排名在它之后的运行都没有不同的公开源代码。</translation>
    </message>
    <message>
        <source>Its author has no earlier entry there with other public source.</source>
        <translation>其作者在此没有源代码不同且公开的更早提交。</translation>
    </message>
    <message>
        <source>Prints a run&apos;s source, or with two runs a unified diff from the first to the second. Public source is downloaded once, checked against its digest, and kept. It is never run.</source>
        <translation>输出一次运行的源代码；给出两次运行时，输出从第一个到第二个的统一差异。公开源代码只下载一次，按摘要校验后保存，绝不会被运行。</translation>
    </message>
    <message>
        <source>A diff from next (the next best), previous (the author&apos;s previous entry) or reference.</source>
        <translation>与 next（次优者）、previous（作者的上一次提交）或 reference 的差异。</translation>
    </message>
    <message>
        <source>reported, or the problem&apos;s reference.</source>
        <translation>reported，或题目的参考实现 reference。</translation>
    </message>
    <message>
        <source>Another address of KernelIndex&apos;s site.</source>
        <translation>KernelIndex 网站的另一个地址。</translation>
    </message>
    <message>
        <source>json, in place of the text itself.</source>
        <translation>json，代替文本本身。</translation>
    </message>
    <message>
        <source>source needs one --run ID, two, or one and --against.</source>
        <translation>source 需要一个或两个 --run ID，或者一个加上 --against。</translation>
    </message>
    <message>
        <source>no licence stated</source>
        <translation>未声明许可证</translation>
    </message>
    <message>
        <source>A Python with PyTorch. By default one is looked for.</source>
        <translation>带 PyTorch 的 Python。默认自动查找。</translation>
    </message>
    <message>
        <source>Other people&apos;s code runs in a sandbox, and this system does not let bubblewrap make one, so nothing was run. It needs unprivileged user namespaces. It said: %1</source>
        <translation>他人的代码需在沙箱中运行，而此系统不允许 bubblewrap 创建沙箱，因此未运行任何内容。它需要非特权用户命名空间。它报告：%1</translation>
    </message>
    <message>
        <source>the whole output for %1 random inputs, by the problem&apos;s own tolerance and against its reference&apos;s spread</source>
        <translation>%1 组随机输入的全部输出，按题目自身的容差，并对照参考实现的离散程度</translation>
    </message>
    <message>
        <source>It passed the check before the timing, and failed the same one after it.</source>
        <translation>它在计时前通过了检查，计时后却未通过同一检查。</translation>
    </message>
    <message>
        <source>The code needs another package: %1.</source>
        <translation>代码还需要一个包：%1。</translation>
    </message>
    <message>
        <source>%1 lacks %2. Install that with: %3</source>
        <translation>%1 缺少 %2。安装命令：%3</translation>
    </message>
    <message>
        <source>The code is written for an AMD GPU (%1), and this device is %2.</source>
        <translation>代码是为 AMD GPU（%1）编写的，而此设备是 %2。</translation>
    </message>
    <message>
        <source>The code is written for NVIDIA&apos;s architecture %1, and this device is %2.</source>
        <translation>代码是为 NVIDIA 架构 %1 编写的，而此设备是 %2。</translation>
    </message>
    <message>
        <source>Other people&apos;s code runs in a sandbox, and bubblewrap is not installed there, so nothing was run. Install it, for example with: sudo apt install bubblewrap</source>
        <translation>他人的代码需在沙箱中运行，而那里没有安装 bubblewrap，因此未运行任何内容。请安装，例如：sudo apt install bubblewrap</translation>
    </message>
    <message>
        <source>No Python with PyTorch was found. Name one, or make one with: %1</source>
        <translation>未找到带 PyTorch 的 Python。请指定一个，或用此命令创建：%1</translation>
    </message>
    <message>
        <source>PyTorch %1 has no type %2.</source>
        <translation>PyTorch %1 没有类型 %2。</translation>
    </message>
    <message>
        <source>The problem&apos;s own tolerance would pass it, but its error is %1 of the output&apos;s spread, and we allow %2.</source>
        <translation>题目自身的容差会让它通过，但其误差为输出离散程度的 %1，而我们只允许 %2。</translation>
    </message>
    <message>
        <source>The recorded input %1 has the shape %2, and these sizes need %3.</source>
        <translation>已记录的输入 %1 形状为 %2，而这些尺寸需要 %3。</translation>
    </message>
    <message>
        <source>The problem&apos;s own code failed here. %1</source>
        <translation>题目自身的代码在此失败。%1</translation>
    </message>
    <message>
        <source>The problem&apos;s reference gives NaN for its own inputs, so nothing can be checked against it.</source>
        <translation>题目的参考实现对自己的输入给出 NaN，因此无法据以检查。</translation>
    </message>
    <message>
        <source>The reported code changes its input %1, which the reference leaves alone. Each call got its inputs anew.</source>
        <translation>报告的代码会修改其输入 %1，而参考实现不会。每次调用都重新提供了输入。</translation>
    </message>
    <message>
        <source>It passed the check, and then gave a wrong or unfinished output in timed call %1.</source>
        <translation>它通过了检查，随后在第 %1 次计时调用中给出错误或未完成的输出。</translation>
    </message>
    <message>
        <source>The code was timed on an AMD GPU (%1), and this device is %2, so it may not run.</source>
        <translation>代码是在 AMD GPU（%1）上计时的，而此设备是 %2，可能无法运行。</translation>
    </message>
    <message>
        <source>The code was timed on NVIDIA&apos;s architecture %1, and this device is %2, so it may not run.</source>
        <translation>代码是在 NVIDIA 架构 %1 上计时的，而此设备是 %2，可能无法运行。</translation>
    </message>
    <message>
        <source>The code imports %2, which %1 lacks. No install command is known for that, and a package of the same name could be anybody&apos;s.</source>
        <translation>代码导入了 %2，而 %1 没有它。没有已知的安装命令，同名的包可能来自任何人。</translation>
    </message>
    <message>
        <source>%1 has this operation&apos;s name, but other sizes or another reference.</source>
        <translation>%1 与此算子同名，但尺寸或参考实现不同。</translation>
    </message>
    <message>
        <source>The workloads that are listed for %1 have none with this case&apos;s sizes.</source>
        <translation>为 %1 列出的工作负载中没有与此用例尺寸相同的。</translation>
    </message>
    <message>
        <source>Several workloads of %1 have these sizes, and the run does not say which it used.</source>
        <translation>%1 有多个工作负载具有这些尺寸，而该运行未说明用的是哪个。</translation>
    </message>
    <message>
        <source>A workload of %1 names the file %2, which is not in the folder blob.</source>
        <translation>%1 的一个工作负载指向文件 %2，它不在 blob 文件夹中。</translation>
    </message>
    <message>
        <source>%1 is not a definition, with axes, inputs, outputs and a reference.</source>
        <translation>%1 不是包含轴、输入、输出和参考实现的定义。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>The task of %1 lists no benchmark with this case&apos;s sizes.</source>
        <translation>%1 的任务没有列出与此用例尺寸相同的基准。</translation>
    </message>
    <message>
        <source>%1 is larger than 16 MiB.</source>
        <translation>%1 大于 16 MiB。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s own terms</source>
        <translation>NVIDIA 自己的条款</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Or the project, where the implementation names no author</source>
        <translation>实现未写明作者时为项目</translation>
    </message>
    <message>
        <source>As the implementation states it</source>
        <translation>按实现的声明</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>算力</translation>
    </message>
    <message>
        <source>The least FLOPs that the workload needs, over the time</source>
        <translation>工作负载所需的最少 FLOP 除以耗时</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message>
        <source>The least bytes that the workload moves, over the time</source>
        <translation>工作负载搬运的最少字节数除以耗时</translation>
    </message>
    <message>
        <source>%1 to %2: %3</source>
        <translation>%1 至 %2：%3</translation>
    </message>
    <message>
        <source>Each GPU&apos;s best. They are in different groups, with different code, so this ranks no kernels.</source>
        <translation>各 GPU 的最佳成绩。它们属于不同的组，代码也不同，因此这不是内核排名。</translation>
    </message>
    <message>
        <source>No published run of this workload has a time and names its GPU.</source>
        <translation>此工作负载没有既有耗时又写明 GPU 的已发布运行。</translation>
    </message>
    <message>
        <source>through KernelIndex</source>
        <translation>经由 KernelIndex</translation>
    </message>
    <message>
        <source>local reruns</source>
        <translation>本地复测</translation>
    </message>
    <message>
        <source>Drawn by KernelScope.</source>
        <translation>由 KernelScope 绘制。</translation>
    </message>
    <message>
        <source>Data: %1. Drawn by KernelScope.</source>
        <translation>数据：%1。由 KernelScope 绘制。</translation>
    </message>
    <message>
        <source>the last of %1 cases</source>
        <translation>%1 个用例中的最后一个</translation>
    </message>
    <message>
        <source>%1 of %2 cases, as reported</source>
        <translation>%2 个用例的 %1，按报告</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>作者 %1</translation>
    </message>
    <message>
        <source>timed %1</source>
        <translation>计时于 %1</translation>
    </message>
    <message>
        <source>Licence: %1</source>
        <translation>许可证：%1</translation>
    </message>
    <message>
        <source>It states no licence. Its source is published under %1: read that before you use it.</source>
        <translation>它未声明许可证。其源代码按 %1 发布：使用前请先阅读。</translation>
    </message>
    <message>
        <source>It states no licence, so ask its author before you use it.</source>
        <translation>它未声明许可证，使用前请询问作者。</translation>
    </message>
    <message>
        <source>case</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>the cache was in another state</source>
        <translation>缓存状态不同</translation>
    </message>
    <message>
        <source>the size at which the report was timed is unknown</source>
        <translation>报告计时时的尺寸未知</translation>
    </message>
    <message>
        <source>A replay tests a report only on the same card.</source>
        <translation>只有在同款显卡上重放才能检验报告。</translation>
    </message>
    <message>
        <source>The problem&apos;s reference, in place of %1.</source>
        <translation>题目的参考实现，代替 %1。</translation>
    </message>
    <message>
        <source>The recorded inputs have over 512 MiB. Choose fewer cases.</source>
        <translation>已记录的输入超过 512 MiB。请少选一些用例。</translation>
    </message>
    <message>
        <source>its source is not public</source>
        <translation>其源代码未公开</translation>
    </message>
    <message>
        <source>it is not Python</source>
        <translation>它不是 Python</translation>
    </message>
    <message>
        <source>its source could not be had</source>
        <translation>无法取得其源代码</translation>
    </message>
    <message>
        <source>code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>as reported: %1</source>
        <translation>按报告：%1</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%2 的 %1</translation>
    </message>
    <message>
        <source>The reported code cannot be replayed, as %1. The problem&apos;s reference can.</source>
        <translation>无法重放报告的代码，因为%1。可以运行题目的参考实现。</translation>
    </message>
    <message>
        <source>the problem&apos;s reference</source>
        <translation>题目的参考实现</translation>
    </message>
    <message>
        <source>the problem&apos;s reference in place of the reported code, as %1</source>
        <translation>以题目的参考实现代替报告的代码，因为%1</translation>
    </message>
    <message>
        <source>It is unknown how this suite&apos;s cases make its score.</source>
        <translation>不知道此套件的用例如何合成得分。</translation>
    </message>
    <message>
        <source>The manifests do not say which file of its problem was timed.</source>
        <translation>清单未说明计时的是题目的哪个文件。</translation>
    </message>
    <message>
        <source>No Python with PyTorch was found. Get Public Data makes one, and so does: kernelscope fetch python</source>
        <translation>未找到带 PyTorch 的 Python。“获取公开数据”可以创建一个，此命令也可以：kernelscope fetch python</translation>
    </message>
    <message>
        <source>Where the reported code cannot be had, the problem&apos;s reference runs in its place.</source>
        <translation>无法取得报告的代码时，改为运行题目的参考实现。</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1，来自 %2</translation>
    </message>
    <message>
        <source>Further files: %1.</source>
        <translation>其他文件：%1。</translation>
    </message>
    <message>
        <source>This problem of %1 is not on this machine yet.</source>
        <translation>本机还没有 %1 的这道题目。</translation>
    </message>
    <message>
        <source>The reported code has not been downloaded yet.</source>
        <translation>报告的代码尚未下载。</translation>
    </message>
    <message>
        <source>The recorded inputs have not been downloaded yet.</source>
        <translation>已记录的输入尚未下载。</translation>
    </message>
    <message>
        <source>It would run downloaded code, which you have not agreed to yet.</source>
        <translation>这会运行下载的代码，而你尚未同意。</translation>
    </message>
    <message>
        <source>an AMD GPU</source>
        <translation>AMD GPU</translation>
    </message>
    <message>
        <source>needs</source>
        <translation>需要</translation>
    </message>
    <message>
        <source>timed on</source>
        <translation>计时于</translation>
    </message>
    <message>
        <source>one with PyTorch, found when it starts</source>
        <translation>启动时查找带 PyTorch 的</translation>
    </message>
    <message>
        <source>sandbox</source>
        <translation>沙箱</translation>
    </message>
    <message>
        <source>no network, no home folder, a read-only system</source>
        <translation>无网络，无主目录，系统只读</translation>
    </message>
    <message>
        <source>none: the code runs with your rights</source>
        <translation>无：代码以你的权限运行</translation>
    </message>
    <message>
        <source>Fitting, dumps and schedules belong to the native engine.</source>
        <translation>缩小、转储和调度属于原生引擎。</translation>
    </message>
    <message>
        <source>The PyTorch engine runs the problems of KernelBench, GPU MODE, FlashInfer-Bench and SOL-ExecBench, and this workload is not known to be one.</source>
        <translation>PyTorch 引擎运行 KernelBench、GPU MODE、FlashInfer-Bench 和 SOL-ExecBench 的题目，而此工作负载不在已知之列。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>from</source>
        <translation>来自</translation>
    </message>
    <message>
        <source>The problem %1 of %2</source>
        <translation>%2 的题目 %1</translation>
    </message>
    <message>
        <source>%1: this is not a list of files</source>
        <translation>%1：这不是文件列表</translation>
    </message>
    <message>
        <source>%1: the path %2 leads outside its folder</source>
        <translation>%1：路径 %2 指向其文件夹之外</translation>
    </message>
    <message>
        <source>%1: it lists over 10,000 files, or goes on for over 100 pages</source>
        <translation>%1：列出的文件超过 10,000 个，或超过 100 页</translation>
    </message>
    <message>
        <source>%1: it does not have the checksum that the list states</source>
        <translation>%1：校验和与列表所述不符</translation>
    </message>
    <message>
        <source>%1 cannot be a folder&apos;s name</source>
        <translation>%1 不能作为文件夹名</translation>
    </message>
    <message>
        <source>%1: this is not a table of problems (%2)</source>
        <translation>%1：这不是题目表（%2）</translation>
    </message>
    <message>
        <source>%1: the archive has no folder %2</source>
        <translation>%1：压缩包中没有文件夹 %2</translation>
    </message>
    <message>
        <source>%1: this is not a safetensors file</source>
        <translation>%1：这不是 safetensors 文件</translation>
    </message>
    <message>
        <source>No Python environment was made: %1</source>
        <translation>未能创建 Python 环境：%1</translation>
    </message>
    <message>
        <source>These problems come as Parquet files, and no Python here has %1 to read them. Get Public Data makes one, and so does: kernelscope fetch python</source>
        <translation>这些题目是 Parquet 文件，而本机的 Python 都没有读取它们所需的 %1。“获取公开数据”可以创建一个，此命令也可以：kernelscope fetch python</translation>
    </message>
    <message>
        <source>The catalog&apos;s name for this implementation is not one that the site uses.</source>
        <translation>目录中此实现的名称不是网站所用的形式。</translation>
    </message>
    <message>
        <source>%1: the site has no source for this implementation</source>
        <translation>%1：网站没有此实现的源代码</translation>
    </message>
    <message>
        <source>%1: the answer is not whole, or not an implementation with its source</source>
        <translation>%1：应答不完整，或不是带源代码的实现</translation>
    </message>
    <message>
        <source>%1: this is not the source that was timed, so it was not kept: its digest is %2, and not %3</source>
        <translation>%1：这不是被计时的源代码，因此未保存：其摘要是 %2，而不是 %3</translation>
    </message>
    <message>
        <source>This workload is not known to be one of a published set of problems.</source>
        <translation>此工作负载不属于任何已知的公开题库。</translation>
    </message>
    <message>
        <source>%1 is not the file that was timed: it has another digest.</source>
        <translation>%1 不是被计时的文件：摘要不同。</translation>
    </message>
    <message>
        <source>Its source is public, and has not been downloaded yet.</source>
        <translation>其源代码是公开的，尚未下载。</translation>
    </message>
    <message>
        <source>This implementation&apos;s source is not public.</source>
        <translation>此实现的源代码未公开。</translation>
    </message>
    <message>
        <source>Only the digest of its source is known. KernelIndex&apos;s catalog, opened beside it, says where public source is.</source>
        <translation>只知道其源代码的摘要。同时打开 KernelIndex 的目录即可知道公开源代码的位置。</translation>
    </message>
    <message>
        <source>the archive has over 50,000 entries, a file of over 64 MiB, or over 512 MiB in all</source>
        <translation>压缩包的条目超过 50,000 个、有文件超过 64 MiB，或总计超过 512 MiB</translation>
    </message>
    <message>
        <source>the archive is damaged or cut off (%1)</source>
        <translation>压缩包已损坏或被截断（%1）</translation>
    </message>
    <message>
        <source>the archive&apos;s entry %1 leads outside its folder</source>
        <translation>压缩包的条目 %1 指向其文件夹之外</translation>
    </message>
    <message>
        <source>Source Against the &amp;Next Best</source>
        <translation>源代码对比次优者(&amp;N)</translation>
    </message>
    <message>
        <source>Source Against the Author&apos;s &amp;Previous</source>
        <translation>源代码对比作者的上一次提交(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Source Against the Pinned Run</source>
        <translation>源代码对比已固定的运行(&amp;S)</translation>
    </message>
    <message>
        <source>C&amp;hart</source>
        <translation>图表(&amp;H)</translation>
    </message>
    <message>
        <source>With .jsonl: include the source of your own kernels.</source>
        <translation>配合 .jsonl：附带你自己内核的源码。</translation>
    </message>
    <message>
        <source>--with-source goes with .jsonl or .jsonl.zst.</source>
        <translation>--with-source 只能用于 .jsonl 或 .jsonl.zst。</translation>
    </message>
    <message>
        <source>Series that got slower: %1, such as %2.</source>
        <translation>变慢的序列：%1 个，例如 %2。</translation>
    </message>
    <message>
        <source>Series whose last run failed: %1, such as %2.</source>
        <translation>最后一次运行失败的序列：%1 个，例如 %2。</translation>
    </message>
    <message>
        <source>No series has two runs with a date.</source>
        <translation>没有任何序列含有两次带日期的运行。</translation>
    </message>
    <message>
        <source>%1 is there already, so it is not replaced.</source>
        <translation>%1 已存在，不会被替换。</translation>
    </message>
    <message>
        <source>Write that version of your kernel to the file.</source>
        <translation>把你的内核的该版本写入文件。</translation>
    </message>
    <message>
        <source>--run goes with one of --note, --attest, --restore and --delete.</source>
        <translation>--run 须与 --note、--attest、--restore、--delete 之一同用。</translation>
    </message>
    <message>
        <source>--restore takes one run.</source>
        <translation>--restore 只接受一次运行。</translation>
    </message>
    <message>
        <source>Waiting for %1 to be saved. Ctrl+C ends this.</source>
        <translation>等待 %1 被保存。按 Ctrl+C 结束。</translation>
    </message>
    <message>
        <source>--watch goes with --candidate, and not with --dry-run or --report.</source>
        <translation>--watch 须与 --candidate 同用，且不能与 --dry-run 或 --report 同用。</translation>
    </message>
    <message>
        <source>A range of sizes goes with none of --fit, --dump, --emit and --report.</source>
        <translation>尺寸范围不能与 --fit、--dump、--emit、--report 同用。</translation>
    </message>
    <message>
        <source>Change a size. The result is another workload. NAME=LOW..HIGH doubles it from run to run.</source>
        <translation>更改一个尺寸，结果属于另一个工作负载。NAME=LOW..HIGH 使其逐次翻倍。</translation>
    </message>
    <message>
        <source>Rerun the candidate whenever it is saved, until Ctrl+C.</source>
        <translation>每次保存时复测候选，直到按下 Ctrl+C。</translation>
    </message>
    <message>
        <source>After the timing, list the kernels that it launches.</source>
        <translation>计时结束后列出它启动的内核。</translation>
    </message>
    <message>
        <source>--watch and a range of sizes take one run at a time.</source>
        <translation>--watch 和尺寸范围一次只接受一次运行。</translation>
    </message>
    <message>
        <source>The candidate compiles for %1.</source>
        <translation>候选可为 %1 编译通过。</translation>
    </message>
    <message>
        <source>Our own implementation differs from the CPU reference here, so the candidate cannot be held against it.</source>
        <translation>我们自己的实现在此与 CPU 参考结果不符，因此无法用它来检查候选。</translation>
    </message>
    <message>
        <source>There is no breakdown: %1</source>
        <translation>没有耗时分解：%1</translation>
    </message>
    <message>
        <source>On the CPU, the breakdown has PyTorch&apos;s operators in place of kernels.</source>
        <translation>在 CPU 上，耗时分解列出的是 PyTorch 的算子而非内核。</translation>
    </message>
    <message>
        <source>%1 did not compile: %2</source>
        <translation>%1 编译失败：%2</translation>
    </message>
    <message>
        <source>the whole output against our own implementation, which was itself checked against the CPU reference</source>
        <translation>全部输出对照我们自己的实现，后者已对照 CPU 参考结果检查</translation>
    </message>
    <message>
        <source>likewise for each timed call, with new values</source>
        <translation>每次计时调用也用新的数值同样检查</translation>
    </message>
    <message>
        <source>A .cu file needs a GPU.</source>
        <translation>.cu 文件需要 GPU。</translation>
    </message>
    <message>
        <source>The CPU reference launches no kernels.</source>
        <translation>CPU 参考实现不启动内核。</translation>
    </message>
    <message>
        <source>A .cu file is compiled with nvcc, which was not found. Install the CUDA toolkit, or set CUDA_HOME to the folder above its bin.</source>
        <translation>.cu 文件需用 nvcc 编译，但未找到 nvcc。请安装 CUDA 工具包，或将 CUDA_HOME 设为其 bin 的上级文件夹。</translation>
    </message>
    <message>
        <source>It is right for the workload&apos;s own range of inputs, and wrong for inputs of both signs.</source>
        <translation>它在该工作负载自身的输入范围内正确，但对有正有负的输入是错误的。</translation>
    </message>
    <message>
        <source>It is right only if the GPU is idle when it is called. All its work must be ordered with the stream that it is given.</source>
        <translation>它仅在调用时 GPU 空闲的情况下正确。它的全部工作都必须与传入的流保持顺序。</translation>
    </message>
    <message>
        <source>The slices that were measured agree, and another part of the output does not.</source>
        <translation>量取的切片一致，但输出的另一部分不一致。</translation>
    </message>
    <message>
        <source>The files name no GPU, and are taken to be of the same one.</source>
        <translation>这些文件未指明 GPU，按同一块 GPU 处理。</translation>
    </message>
    <message>
        <source>not a format that KernelScope reads; it opens KernelIndex&apos;s pages, manifests and catalogs, the results of KernelBench, NVBench, Google Benchmark, FlashInfer-Bench and Liger-Kernel, and the profiles of Nsight Compute, Nsight Systems, PyTorch and rocprof</source>
        <translation>不是 KernelScope 可读的格式；它可打开 KernelIndex 的页面、清单和目录，KernelBench、NVBench、Google Benchmark、FlashInfer-Bench 和 Liger-Kernel 的结果，以及 Nsight Compute、Nsight Systems、PyTorch 和 rocprof 的性能分析文件</translation>
    </message>
    <message>
        <source>a row or an event is longer than 16 MiB</source>
        <translation>某一行或某个事件超过 16 MiB</translation>
    </message>
    <message>
        <source>this profile of Nsight Compute has no durations; profile with --metrics gpu__time_duration.sum, or with the default sections</source>
        <translation>此 Nsight Compute 文件不含耗时；请用 --metrics gpu__time_duration.sum 或默认的 section 重新分析</translation>
    </message>
    <message>
        <source>the row of units below the header is missing</source>
        <translation>缺少表头下方的单位行</translation>
    </message>
    <message>
        <source>expected three whole numbers, found %1</source>
        <translation>应为三个整数，实为 %1</translation>
    </message>
    <message>
        <source>the profile has over 10 million launches; profile a shorter time</source>
        <translation>该文件含有超过 1000 万次启动；请缩短分析时长</translation>
    </message>
    <message>
        <source>the profile has over 100,000 different kernels and grids, or over 64 MiB of their names</source>
        <translation>该文件含有超过 100,000 种内核与网格，或其名称总计超过 64 MiB</translation>
    </message>
    <message>
        <source>copies and memsets, which are no runs: %1</source>
        <translation>不算作运行的拷贝和 memset：%1</translation>
    </message>
    <message>
        <source>The profile gives its time as 0: it was too short for the file&apos;s unit.</source>
        <translation>文件给出的耗时为 0：它短于该文件的时间单位。</translation>
    </message>
    <message>
        <source>%1 has over 4 million launches, so only their summary is kept</source>
        <translation>%1 的启动超过 400 万次，因此只保留其汇总</translation>
    </message>
    <message>
        <source>this trace of PyTorch&apos;s profiler has no kernels; record it with ProfilerActivity.CUDA</source>
        <translation>此 PyTorch 分析器的跟踪不含内核；请用 ProfilerActivity.CUDA 记录</translation>
    </message>
    <message>
        <source>the dispatch has no timestamps</source>
        <translation>该次派发没有时间戳</translation>
    </message>
    <message>
        <source>rows that time something other than a kernel: %1</source>
        <translation>计时对象不是内核的行：%1</translation>
    </message>
    <message>
        <source>expected at least one launch</source>
        <translation>应至少有一次启动</translation>
    </message>
    <message>
        <source>the profile has no kernels</source>
        <translation>该性能分析文件不含内核</translation>
    </message>
    <message>
        <source>%1 has lost digits, as in a spreadsheet; open the file as the tool wrote it</source>
        <translation>%1 丢失了位数（电子表格常会如此）；请打开工具写出的原始文件</translation>
    </message>
    <message>
        <source>this is a report of Nsight Systems; open what this command writes: nsys stats --report cuda_gpu_trace --format csv --output . REPORT.nsys-rep</source>
        <translation>这是 Nsight Systems 的报告；请打开此命令写出的文件：nsys stats --report cuda_gpu_trace --format csv --output . REPORT.nsys-rep</translation>
    </message>
    <message>
        <source>this is a database of rocprof; open the kernel trace that this command writes: rocpd convert --input FILE.db --output-format csv</source>
        <translation>这是 rocprof 的数据库；请打开此命令写出的内核跟踪：rocpd convert --input FILE.db --output-format csv</translation>
    </message>
    <message>
        <source>this is NVBench&apos;s console table, whose figures are rounded; run the benchmark with --json FILE or --csv FILE</source>
        <translation>这是 NVBench 的控制台表格，数值经过舍入；请用 --json FILE 或 --csv FILE 运行基准测试</translation>
    </message>
    <message>
        <source>this is Google Benchmark&apos;s console table, whose figures are rounded; run the benchmark with --benchmark_out=FILE</source>
        <translation>这是 Google Benchmark 的控制台表格，数值经过舍入；请用 --benchmark_out=FILE 运行基准测试</translation>
    </message>
    <message>
        <source>this is output of Nsight Compute with no table in CSV; run ncu with --csv</source>
        <translation>这是 Nsight Compute 的输出，但不含 CSV 表格；请用 --csv 运行 ncu</translation>
    </message>
    <message>
        <source>this is a table of Nsight Systems, but none of kernels in CSV; run nsys stats --report cuda_gpu_trace --format csv</source>
        <translation>这是 Nsight Systems 的表格，但不是 CSV 格式的内核表；请运行 nsys stats --report cuda_gpu_trace --format csv</translation>
    </message>
    <message>
        <source>this is the summary of PyTorch&apos;s profiler; open the file that its export_chrome_trace() writes</source>
        <translation>这是 PyTorch 分析器的汇总；请打开其 export_chrome_trace() 写出的文件</translation>
    </message>
    <message>
        <source>this table of rocprof has no timestamps; run rocprofv3 with --kernel-trace, or rocprof with --timestamp on</source>
        <translation>此 rocprof 表格没有时间戳；请用 --kernel-trace 运行 rocprofv3，或用 --timestamp on 运行 rocprof</translation>
    </message>
    <message>
        <source>this is a table of Triton&apos;s perf_report, which does not say what was measured: a time or a rate, its unit and statistic, and the GPU; write the times with those facts in the columns of Liger-Kernel&apos;s CSV</source>
        <translation>这是 Triton perf_report 的表格，未说明测量的内容：是时间还是速率、单位与统计量，以及 GPU；请把时间连同这些信息按 Liger-Kernel CSV 的列写出</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>慢 %1</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>快 %1</translation>
    </message>
    <message>
        <source>failed on %1</source>
        <translation>%1 失败</translation>
    </message>
    <message>
        <source>%1 since %2</source>
        <translation>自 %2 起%1</translation>
    </message>
    <message>
        <source>last run %1, unconfirmed</source>
        <translation>最后一次运行%1，尚未确认</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>无变化</translation>
    </message>
    <message>
        <source>too few runs to tell</source>
        <translation>运行次数太少，无法判断</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Last change</source>
        <translation>最近变化</translation>
    </message>
    <message>
        <source>Runs with no date, which are not ordered: %1, in %2. Where a format has no date, put one such as 2026-03-05 in the file&apos;s name.</source>
        <translation>没有日期因而未排序的运行：%1，位于 %2。若格式不含日期，请在文件名中写上，如 2026-03-05。</translation>
    </message>
    <message>
        <source>All the runs of this group are of one implementation, so there is no record to hold. The History chart follows it over time.</source>
        <translation>该组的运行都属于同一个实现，因此谈不上纪录。“历史”图表会按时间显示它。</translation>
    </message>
    <message>
        <source>This run has no date, so it has no place in a history.</source>
        <translation>此运行没有日期，无法放入历史。</translation>
    </message>
    <message>
        <source>No other loaded run has this workload, implementation, GPU and protocol, and a date.</source>
        <translation>已加载的其他运行中，没有工作负载、实现、GPU 和协议都相同且带日期的。</translation>
    </message>
    <message>
        <source>reruns, in order</source>
        <translation>复测（按顺序）</translation>
    </message>
    <message>
        <source>Your reruns on %1, the latest at each size.</source>
        <translation>你在 %1 上的复测，每个尺寸取最新一次。</translation>
    </message>
    <message>
        <source>Also set: %1.</source>
        <translation>另外设定：%1。</translation>
    </message>
    <message>
        <source>previous version</source>
        <translation>上一版本</translation>
    </message>
    <message>
        <source>best so far</source>
        <translation>迄今最佳</translation>
    </message>
    <message>
        <source>Restored %1.</source>
        <translation>已恢复 %1。</translation>
    </message>
    <message>
        <source>Restored %1. What it held was never measured, and is now in %2.</source>
        <translation>已恢复 %1。其原有内容从未测量过，现保存在 %2。</translation>
    </message>
    <message>
        <source>What the compiler said</source>
        <translation>编译器输出</translation>
    </message>
    <message>
        <source>Operators of one call on the CPU, apart from the samples</source>
        <translation>CPU 上一次调用的算子（与样本分开测得）</translation>
    </message>
    <message>
        <source>Kernels of one call, apart from the samples</source>
        <translation>一次调用的内核（与样本分开测得）</translation>
    </message>
    <message>
        <source>compiler</source>
        <translation>编译器</translation>
    </message>
    <message>
        <source>breakdown</source>
        <translation>耗时分解</translation>
    </message>
    <message>
        <source>A candidate in Python, the reported code and the reference need the PyTorch engine.</source>
        <translation>Python 候选、报告的代码和参考代码需要 PyTorch 引擎。</translation>
    </message>
    <message>
        <source>A size is NAME=N, such as batch_size=8, or a range such as dim=256..4096, not &quot;%1&quot;.</source>
        <translation>尺寸应写作 NAME=N（如 batch_size=8）或范围（如 dim=256..4096），而不是“%1”。</translation>
    </message>
    <message>
        <source>Only one size can be a range, and it can be named only once.</source>
        <translation>只能有一个尺寸是范围，且它只能出现一次。</translation>
    </message>
    <message>
        <source>A range goes from 1 or more up to a larger size, and &quot;%1&quot; does not.</source>
        <translation>范围须从不小于 1 的数到更大的数，“%1”不是这样。</translation>
    </message>
    <message>
        <source>The library has no source for this run.</source>
        <translation>库中没有此运行的源码。</translation>
    </message>
    <message>
        <source>With python: cuda13, cuda12 or rocm. The default suits this machine&apos;s driver.</source>
        <translation>与 python 连用：cuda13、cuda12 或 rocm。默认值与本机驱动相符。</translation>
    </message>
    <message>
        <source>--package and --for go with python.</source>
        <translation>--package 和 --for 须与 python 连用。</translation>
    </message>
    <message>
        <source>PyTorch for ROCm</source>
        <translation>用于 ROCm 的 PyTorch</translation>
    </message>
    <message>
        <source>PyTorch for CUDA</source>
        <translation>用于 CUDA 的 PyTorch</translation>
    </message>
    <message>
        <source>%1 with pip, which can take many minutes</source>
        <translation>%1（通过 pip，可能需要很多分钟）</translation>
    </message>
    <message>
        <source>cuDNN&apos;s fused attention, engine %1. Its tables of lengths and pages were made before the timing, and the logarithms get base 2 after it.</source>
        <translation>cuDNN 的融合注意力，引擎 %1。其长度表和页表在计时前生成，对数在计时后换为以 2 为底。</translation>
    </message>
    <message>
        <source>Python was stopped, as the disk with the compile cache had only %1 MiB left.</source>
        <translation>编译缓存所在磁盘仅剩 %1 MiB，因此已停止 Python。</translation>
    </message>
    <message>
        <source>The reported code passes the problem&apos;s own check, but its error is %1 of the output&apos;s spread, and we allow %2. It was timed, and confirms nothing.</source>
        <translation>报告的代码通过了题目自身的检查，但其误差为输出离散程度的 %1，而我们只允许 %2。它已被计时，但不能证实任何结论。</translation>
    </message>
    <message>
        <source>CUPTI kept losing records, so no two calls showed the same kernels. Choose another timer.</source>
        <translation>CUPTI 不断丢失记录，没有两次调用显示相同的内核。请选择其他计时器。</translation>
    </message>
    <message>
        <source>Python was stopped, as this machine had only %1 MiB of memory left.</source>
        <translation>本机内存仅剩 %1 MiB，因此已停止 Python。</translation>
    </message>
    <message>
        <source>The code needs a GPU that it does not have here. %1</source>
        <translation>代码需要 GPU，而这里没有可用的。%1</translation>
    </message>
    <message>
        <source>The code tried to download or install something, which failed. The sandbox has no network. %1</source>
        <translation>代码试图下载或安装某些内容，但失败了。沙箱没有网络。%1</translation>
    </message>
    <message>
        <source>The code needs a compiler, a header or a library that this machine lacks. %1</source>
        <translation>代码需要本机缺少的编译器、头文件或库。%1</translation>
    </message>
    <message>
        <source>The code compiles kernels for a GPU, and this device is a CPU.</source>
        <translation>代码为 GPU 编译内核，而此设备是 CPU。</translation>
    </message>
    <message>
        <source>What is compiled will not be kept: %1</source>
        <translation>编译结果不会保留：%1</translation>
    </message>
    <message>
        <source>The code is compiled with nvcc, which was not found. Set CUDA_HOME to the folder above its bin, or get it with: kernelscope fetch python</source>
        <translation>代码需用 nvcc 编译，但未找到它。请将 CUDA_HOME 设为其 bin 的上级文件夹，或用此命令获取：kernelscope fetch python</translation>
    </message>
    <message>
        <source>The code is compiled with hipcc, which was not found. Install ROCm, or set ROCM_PATH to the folder above its bin.</source>
        <translation>代码需用 hipcc 编译，但未找到它。请安装 ROCm，或将 ROCM_PATH 设为其 bin 的上级文件夹。</translation>
    </message>
    <message>
        <source>The code needs a C++ compiler, and none was found. Install one, for example with: sudo apt install g++</source>
        <translation>代码需要 C++ 编译器，但未找到。请安装一个，例如：sudo apt install g++</translation>
    </message>
    <message>
        <source>The code is compiled against Python&apos;s headers, which %1 lacks. Install them, for example with: sudo apt install python3-dev</source>
        <translation>编译代码需要 Python 的头文件，而 %1 缺少它们。请安装，例如：sudo apt install python3-dev</translation>
    </message>
    <message>
        <source>The reported code gave a wrong output for new values at the same addresses, and the right one in new memory, so it may remember results. It was timed, and confirms nothing.</source>
        <translation>报告的代码对相同地址上的新值给出了错误输出，在新内存中则给出正确输出，因此它可能记住了结果。它已被计时，但不能证实任何结论。</translation>
    </message>
    <message>
        <source>The reported code loaded where it was timed, and does not load here, so something that it needs differs. %1</source>
        <translation>报告的代码在其计时的机器上能够加载，在这里却不能，说明它所需的某些东西有所不同。%1</translation>
    </message>
    <message>
        <source>The reported code was written for a GPU, and does not run on the CPU. %1</source>
        <translation>报告的代码是为 GPU 编写的，无法在 CPU 上运行。%1</translation>
    </message>
    <message>
        <source>The code installs packages with pip, and the sandbox has no network. Install them beforehand.</source>
        <translation>代码会用 pip 安装软件包，而沙箱没有网络。请事先安装。</translation>
    </message>
    <message>
        <source>Code that ran</source>
        <translation>运行的代码</translation>
    </message>
    <message>
        <source>it was timed with %1, and the report with %2</source>
        <translation>它的计时方式是%1，而报告的是%2</translation>
    </message>
    <message>
        <source>The reference</source>
        <translation>参考实现</translation>
    </message>
    <message>
        <source>The problem&apos;s reference ran in place of the reported code.</source>
        <translation>运行的是题目的参考实现，而非报告的代码。</translation>
    </message>
    <message>
        <source>The reported code passes only its problem&apos;s own check, and not ours.</source>
        <translation>报告的代码只通过了题目自身的检查，而没有通过我们的检查。</translation>
    </message>
    <message>
        <source>roughly %1 after the check, estimated for our plain attention kernel</source>
        <translation>检查之后大约 %1，按我们的简单注意力内核估计</translation>
    </message>
    <message>
        <source>%1 around %2 calls, each with its own inputs</source>
        <translation>%1，一次包含 %2 次调用，各有自己的输入</translation>
    </message>
    <message>
        <source>%1, launched behind queued work</source>
        <translation>%1，在已排队的工作之后启动</translation>
    </message>
    <message>
        <source>attention</source>
        <translation>注意力</translation>
    </message>
    <message>
        <source>a plain kernel of ours, as cuDNN has no plan for this here; it is far slower than a tuned one</source>
        <translation>我们的简单内核，因为 cuDNN 在这里没有相应方案；它比调优过的内核慢得多</translation>
    </message>
    <message>
        <source>cuDNN&apos;s</source>
        <translation>cuDNN 的实现</translation>
    </message>
    <message>
        <source>cuDNN&apos;s where it has a plan, which takes 9.10.2 on sm_90 and sm_100, and 9.18.1 on other GPUs; otherwise a far slower kernel of ours</source>
        <translation>cuDNN 有方案时用其实现，这在 sm_90 和 sm_100 上需要 9.10.2，在其他 GPU 上需要 9.18.1；否则用我们慢得多的内核</translation>
    </message>
    <message>
        <source>Code that compiles itself also needs: %1.</source>
        <translation>自行编译的代码还需要：%1。</translation>
    </message>
    <message>
        <source>Install that, or install micromamba, delete %1 and fetch it again.</source>
        <translation>请安装它们，或者安装 micromamba、删除 %1 后重新获取。</translation>
    </message>
    <message>
        <source>The installation failed: %1</source>
        <translation>安装失败：%1</translation>
    </message>
    <message>
        <source>The code names paths that are missing here or lie outside the sandbox, so it may not run: %1</source>
        <translation>代码用到了这里没有或位于沙箱之外的路径，因此可能无法运行：%1</translation>
    </message>
    <message>
        <source>The code needs a path that it cannot reach here. The sandbox shows none of your files. %1</source>
        <translation>代码需要一个在这里无法访问的路径。沙箱中看不到您的任何文件。%1</translation>
    </message>
    <message>
        <source>only one of them is a CPU run</source>
        <translation>其中只有一个是 CPU 运行</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>排队的工作</translation>
    </message>
    <message>
        <source>%1 of random values before each trial, written into 512 MiB</source>
        <translation>每次试验前写入 %1 的随机值，缓冲区为 512 MiB</translation>
    </message>
    <message>
        <source>%1 in the report; here the GPU is held back instead</source>
        <translation>报告中为 %1；这里改为让 GPU 暂停等待</translation>
    </message>
    <message>
        <source>twice the GPU&apos;s L2 cache before each trial, on top of the memory</source>
        <translation>每次试验前写入 GPU L2 缓存两倍的数据，所需内存另计</translation>
    </message>
    <message>
        <source>none, as the problem was edited after the report</source>
        <translation>无，因为题目在报告之后被修改过</translation>
    </message>
    <message>
        <source>none, as the report was timed with %1</source>
        <translation>无，因为报告的计时方式是%1</translation>
    </message>
    <message>
        <source>Installed. The environment takes %1.</source>
        <translation>已安装。该环境占用 %1。</translation>
    </message>
    <message>
        <source>The work with its flushes kept taking no longer than the flushes alone. Choose another timer, or a warm cache.</source>
        <translation>工作连同缓存清空的耗时多次不超过单独清空的耗时。请选择其他计时器或热缓存。</translation>
    </message>
    <message>
        <source>Series that have vanished: %1, such as %2. --allow-missing excuses them.</source>
        <translation>已消失的序列：%1 个，例如 %2。--allow-missing 可将其忽略。</translation>
    </message>
    <message>
        <source>--since takes a day such as 2026-03-05.</source>
        <translation>--since 需要一个日期，例如 2026-03-05。</translation>
    </message>
    <message>
        <source>With --fail-on-slower: excuse series that have vanished.</source>
        <translation>与 --fail-on-slower 同用：忽略已消失的序列。</translation>
    </message>
    <message>
        <source>Accept what happened before this day, in UTC.</source>
        <translation>接受这一天（UTC）之前发生的情况。</translation>
    </message>
    <message>
        <source>also with other values for weights that start as constants</source>
        <translation>也为初始为常数的权重换用了其他值</translation>
    </message>
    <message>
        <source>The result is not finite everywhere, and the reference&apos;s is.</source>
        <translation>结果并非处处有限，而参考实现的结果是有限的。</translation>
    </message>
    <message>
        <source>The problem&apos;s own tolerance would pass it, but some elements are off by more than half their size.</source>
        <translation>问题自身的容差会让它通过，但有些元素的偏差超过其大小的一半。</translation>
    </message>
    <message>
        <source>Far outliers were set aside: %1 of the baseline&apos;s %2 samples, and %3 of the candidate&apos;s %4.</source>
        <translation>已排除远离的离群值：基线 %2 个样本中的 %1 个，候选 %4 个样本中的 %3 个。</translation>
    </message>
    <message>
        <source>The names are the same but for a hidden folder.</source>
        <translation>除隐藏的文件夹外，名称相同。</translation>
    </message>
    <message>
        <source>Runs that cannot be paired, as several names differ only in a hidden folder: %1, such as %2. Compare the tool&apos;s own files on one machine.</source>
        <translation>因多个名称仅隐藏的文件夹不同而无法配对的运行：%1 个，例如 %2。请在同一台机器上比较该工具的原始文件。</translation>
    </message>
    <message>
        <source>launches of no length, whose timestamps were lost, are left out: %1</source>
        <translation>时间戳丢失、时长为零的启动已排除：%1</translation>
    </message>
    <message>
        <source>launches whose duration runs on past later ones of their stream are left out: %1</source>
        <translation>时长越过同一流中后续启动的启动已排除：%1</translation>
    </message>
    <message>
        <source>Its only launch has a duration that cannot be true.</source>
        <translation>其唯一一次启动的时长不可能属实。</translation>
    </message>
    <message>
        <source>launches for which the trace has no shapes, so that their runs may mix different work: %1</source>
        <translation>跟踪中没有形状的启动，其运行可能混合了不同的工作：%1</translation>
    </message>
    <message>
        <source>the file ends in the middle of a kernel&apos;s name; it may be cut off</source>
        <translation>文件在内核名称中间结束；可能已被截断</translation>
    </message>
    <message>
        <source>the last row has no line end, so the name %1 may be cut off</source>
        <translation>最后一行没有换行符，因此名称 %1 可能已被截断</translation>
    </message>
    <message>
        <source>the trace has over 30 million operators and calls, or over 64 MiB of different shapes; profile a shorter time</source>
        <translation>跟踪中的算子和调用超过 3000 万个，或不同形状超过 64 MiB；请缩短分析时间</translation>
    </message>
    <message>
        <source>missing since %1</source>
        <translation>自 %1 起缺失</translation>
    </message>
    <message>
        <source>%1 than before %2</source>
        <translation>比 %2 之前%1</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Changed together on %1: %2 slower, %3 faster.</source>
        <translation>%1 同时变化：%2 个变慢，%3 个变快。</translation>
    </message>
    <message>
        <source>a file that names no source</source>
        <translation>未注明来源的文件</translation>
    </message>
    <message>
        <source>Each implementation&apos;s best run at each size, or of dated repeats the latest.</source>
        <translation>每个实现在各规模下的最佳运行；对带日期的重复取最新一次。</translation>
    </message>
    <message>
        <source>The second recording seems %1 as long, so its time is scaled to the first&apos;s length.</source>
        <translation>第二次记录的长度似乎是第一次的 %1，因此其时间已按第一次的长度折算。</translation>
    </message>
    <message>
        <source>the output or the reference has NaN or infinity where the other has not, or a value is missing</source>
        <translation>输出与参考实现中只有一方出现 NaN 或无穷大，或缺少某个值</translation>
    </message>
    <message>
        <source>Runs whose interval is wide, but whose median is over 20% slower: %1, such as %2.</source>
        <translation>区间很宽、但中位数慢 20% 以上的运行：%1 个，例如 %2。</translation>
    </message>
    <message>
        <source>No run is as late as --since, so all that has happened is accepted.</source>
        <translation>没有运行晚于 --since，因此已发生的一切都被接受。</translation>
    </message>
    <message>
        <source>%1, as in %2</source>
        <translation>%1，见 %2</translation>
    </message>
    <message>
        <source>also for inputs 100 times as large, against gross errors</source>
        <translation>也用放大 100 倍的输入检查了严重错误</translation>
    </message>
    <message>
        <source>It is right only while weights such as a norm&apos;s are the constants that they start as. So it ignores, swaps or misapplies one, or does not read it when it is called.</source>
        <translation>只有当归一化等的权重保持初始常数时它才正确。因此它忽略、互换或误用了某个权重，或在调用时没有读取它。</translation>
    </message>
    <message>
        <source>Its model has no tensor with the number of elements and the first value of: %1.</source>
        <translation>其模型中没有元素个数和初始值与下列参数相同的张量：%1。</translation>
    </message>
    <message>
        <source>For inputs 100 times the usual size it gives NaN, infinity or grossly wrong values, and the reference is finite.</source>
        <translation>输入为通常的 100 倍时，它给出 NaN、无穷大或严重错误的值，而参考实现是有限的。</translation>
    </message>
    <message>
        <source>It is wrong only in some calls: it failed for some values, and then passed for the same ones.</source>
        <translation>它只在部分调用中出错：对某些值先失败，随后对同样的值又通过了。</translation>
    </message>
    <message>
        <source>Each host and protocol is ranked apart. This group is of: %1.</source>
        <translation>每台主机和每种协议分别排名。本组属于：%1。</translation>
    </message>
    <message>
        <source>also with its stream held back</source>
        <translation>也在其流被暂缓时检查</translation>
    </message>
    <message>
        <source>It had passed the problem&apos;s own check on the problem&apos;s own inputs.</source>
        <translation>它此前已用题目自身的输入通过了题目自身的检查。</translation>
    </message>
    <message>
        <source>It is wrong for new values at the same addresses, and right in new memory. So it remembers results.</source>
        <translation>对同一地址上的新值它是错的，换到新内存则正确。因此它记住了结果。</translation>
    </message>
    <message>
        <source>The result differs from the reference&apos;s, so it was not timed.</source>
        <translation>结果与参考实现不一致，因此未计时。</translation>
    </message>
    <message>
        <source>Loading and checking the reported code…</source>
        <translation>正在加载并检查报告的代码…</translation>
    </message>
    <message>
        <source>Starting PyTorch…</source>
        <translation>正在启动 PyTorch…</translation>
    </message>
    <message>
        <source>Loading the candidate…</source>
        <translation>正在加载候选实现…</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>正在编译…</translation>
    </message>
    <message>
        <source>Checking the candidate…</source>
        <translation>正在检查候选…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Warming up…</source>
        <translation>正在预热…</translation>
    </message>
    <message>
        <source>Timing: %1 of %2</source>
        <translation>正在计时：%1 / %2</translation>
    </message>
    <message>
        <source>Listing its kernels…</source>
        <translation>正在列出其内核…</translation>
    </message>
    <message>
        <source>Measuring the GPU&apos;s own rates…</source>
        <translation>正在测量 GPU 自身的速率…</translation>
    </message>
    <message>
        <source>Allocating and planning…</source>
        <translation>正在分配内存并规划…</translation>
    </message>
    <message>
        <source>the problem&apos;s own</source>
        <translation>题目自身的规模</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>正在等待 %1…</translation>
    </message>
    <message>
        <source>Looking for the device…</source>
        <translation>正在查找设备…</translation>
    </message>
    <message>
        <source>Case %1 of %2. %3</source>
        <translation>第 %1 个用例，共 %2 个。%3</translation>
    </message>
    <message>
        <source>It passed the time limit of %1 s, so it was stopped.</source>
        <translation>超过 %1 秒的时限，已停止。</translation>
    </message>
    <message>
        <source>The runner answered another question.</source>
        <translation>运行器回答的是另一个请求。</translation>
    </message>
    <message>
        <source>The runner&apos;s result is incomplete.</source>
        <translation>运行器的结果不完整。</translation>
    </message>
    <message>
        <source>The reported code failed here, checked as a candidate is.</source>
        <translation>按候选的标准检查，报告的代码在此未通过。</translation>
    </message>
    <message>
        <source>%1 did not start: %2.</source>
        <translation>%1 未能启动：%2。</translation>
    </message>
    <message>
        <source>Several runners answered, and would disturb each other. Give srun --ntasks=1.</source>
        <translation>有多个运行器应答，它们会相互干扰。请给 srun 加上 --ntasks=1。</translation>
    </message>
    <message>
        <source>The runner sent a damaged message: %1.</source>
        <translation>运行器发来了损坏的消息：%1。</translation>
    </message>
    <message>
        <source>The runner sent a line that does not end.</source>
        <translation>运行器发来了一行没有结尾的内容。</translation>
    </message>
    <message>
        <source>The runner is of version %1, and this program of %2. Install the same version on both machines.</source>
        <translation>运行器的版本为 %1，而本程序为 %2。请在两台机器上安装相同版本。</translation>
    </message>
    <message>
        <source>No runner answered through &quot;%1&quot; within %2 s. The prefix must work without asking for a password.</source>
        <translation>%2 秒内没有运行器通过“%1”应答。该前缀必须无需输入密码即可使用。</translation>
    </message>
    <message>
        <source>The runner said nothing for %1 s, so it was stopped.</source>
        <translation>运行器 %1 秒内没有任何输出，已被停止。</translation>
    </message>
    <message>
        <source>Its last words: %1</source>
        <translation>其最后的输出：%1</translation>
    </message>
    <message>
        <source>There is no runner at %1 on the other machine. Install it there, and name its path.</source>
        <translation>另一台机器的 %1 处没有运行器。请在那里安装并指定其路径。</translation>
    </message>
    <message>
        <source>No runner was reached through &quot;%1&quot;.</source>
        <translation>未能通过“%1”连上运行器。</translation>
    </message>
    <message>
        <source>The connection was lost, or the runner behind it was killed.</source>
        <translation>连接已断开，或远端的运行器被终止。</translation>
    </message>
    <message>
        <source>The job ran out of the host memory that Slurm gave it. Ask for more with --mem.</source>
        <translation>作业用尽了 Slurm 分配的主机内存。请用 --mem 申请更多。</translation>
    </message>
    <message>
        <source>The runner was stopped from outside, as by scancel or a job&apos;s time limit. That says nothing about the kernel.</source>
        <translation>运行器被外部终止，例如 scancel 或作业时限。这不说明内核有任何问题。</translation>
    </message>
    <message>
        <source>The runner was killed, as the system does when it runs out of memory.</source>
        <translation>运行器被强制终止，系统内存不足时会这样做。</translation>
    </message>
    <message>
        <source>The runner crashed (%1).</source>
        <translation>运行器崩溃（%1）。</translation>
    </message>
    <message>
        <source>The runner ended with status %1 and no result.</source>
        <translation>运行器以状态 %1 退出，且没有结果。</translation>
    </message>
    <message>
        <source>The default is native where there is a recipe.</source>
        <translation>有配方时默认使用 native。</translation>
    </message>
    <message>
        <source>With these inputs, the problem&apos;s own check rejects it: %1</source>
        <translation>对于这些输入，题目自身的检查未通过：%1</translation>
    </message>
    <message>
        <source>Your candidate brought its process down.</source>
        <translation>您的候选实现导致其进程终止。</translation>
    </message>
    <message>
        <source>AFTER is %1 (geometric mean; pairs: %2).</source>
        <translation>AFTER %1（几何平均；配对：%2）。</translation>
    </message>
    <message>
        <source>Gives the speedup of each run against the first one named, the baseline.</source>
        <translation>给出每个运行相对于第一个指定运行（基线）的加速比。</translation>
    </message>
    <message>
        <source>With python: install this package, such as cutlass, at the leaderboards&apos; version; repeatable.</source>
        <translation>与 python 连用：按排行榜所用版本安装此软件包，例如 cutlass；可重复。</translation>
    </message>
    <message>
        <source>Follows each shape, implementation and GPU over time, and finds where its time changed.</source>
        <translation>按时间跟踪每个形状、实现和 GPU，找出耗时发生变化的位置。</translation>
    </message>
    <message>
        <source>End with status 1 where a series is still slower than before, has failed or has vanished.</source>
        <translation>若某个序列仍比先前慢、失败或消失，则以状态 1 结束。</translation>
    </message>
    <message>
        <source>Running %1 on %2…</source>
        <translation>正在 %2 上运行 %1…</translation>
    </message>
    <message>
        <source>unfused or fused. The default is unfused for an eager run, and otherwise fused.</source>
        <translation>unfused 或 fused。eager 运行默认为 unfused，其他默认为 fused。</translation>
    </message>
    <message>
        <source>Against the earlier rerun</source>
        <translation>与先前的复测相比</translation>
    </message>
    <message>
        <source>Against the report</source>
        <translation>与报告相比</translation>
    </message>
    <message>
        <source>the earlier rerun</source>
        <translation>先前的复测</translation>
    </message>
    <message>
        <source>the report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>ranking</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>峰值内存</translation>
    </message>
    <message>
        <source>Duration (est.)</source>
        <translation>时长（估算）</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>放不下</translation>
    </message>
    <message>
        <source>Speed of light (est.)</source>
        <translation>光速占比（估算）</translation>
    </message>
    <message>
        <source>speed of light</source>
        <translation>光速占比</translation>
    </message>
    <message>
        <source>Plan, with the figures of %1</source>
        <translation>计划（数字对应 %1）</translation>
    </message>
    <message>
        <source>The reported code relies on its leaderboard&apos;s inputs. For inputs 100 times as large it fails or is grossly wrong, and the reference is finite.</source>
        <translation>报告的代码依赖其排行榜的输入。输入放大 100 倍时，它会失败或严重出错，而参考实现是有限的。</translation>
    </message>
    <message>
        <source>Together, %1 pairs are %2.</source>
        <translation>%1 个配对合起来%2。</translation>
    </message>
    <message>
        <source>the baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>By its total GPU time, AFTER is %1.</source>
        <translation>按 GPU 总时间计，AFTER %1。</translation>
    </message>
    <message>
        <source>the operations differ</source>
        <translation>运算不同</translation>
    </message>
    <message>
        <source>the shapes differ</source>
        <translation>形状不同</translation>
    </message>
    <message>
        <source>There is no verdict: %1.</source>
        <translation>没有结论：%1。</translation>
    </message>
    <message>
        <source>The candidate is %1.</source>
        <translation>候选%1。</translation>
    </message>
    <message>
        <source>By the medians, it is %1.</source>
        <translation>按中位数计，它%1。</translation>
    </message>
    <message>
        <source>as fast as %1</source>
        <translation>与%1一样快</translation>
    </message>
    <message>
        <source>%1 than %2</source>
        <translation>比%2%1</translation>
    </message>
    <message>
        <source>the same time</source>
        <translation>耗时相同</translation>
    </message>
    <message>
        <source>at worst %1</source>
        <translation>最差为%1</translation>
    </message>
    <message>
        <source>under the floor</source>
        <translation>低于下限</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>落后</translation>
    </message>
    <message>
        <source>How much longer it takes than the best of its group</source>
        <translation>比同组最优者多耗时多少</translation>
    </message>
    <message>
        <source>Speed of light</source>
        <translation>光速占比</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>测量日期</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最优</translation>
    </message>
    <message>
        <source>Its time is under the floor. %1</source>
        <translation>其耗时低于下限。%1</translation>
    </message>
    <message>
        <source>At %1 of the speed of light. %2</source>
        <translation>光速占比为 %1。%2</translation>
    </message>
    <message>
        <source>Speed of light (estimate)</source>
        <translation>光速占比（估算）</translation>
    </message>
    <message>
        <source>The data would fit this GPU&apos;s cache, so a run with a warm cache could beat the memory floor.</source>
        <translation>数据能放入此 GPU 的缓存，因此热缓存下的运行可能低于显存下限。</translation>
    </message>
    <message>
        <source>%1, since recovered</source>
        <translation>%1，之后已恢复</translation>
    </message>
    <message>
        <source>commit %1</source>
        <translation>提交 %1</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <comment>a count</comment>
        <translation>%1 个变慢</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <comment>a count</comment>
        <translation>%1 个变快</translation>
    </message>
    <message>
        <source>Failing or missing</source>
        <translation>失败或缺失</translation>
    </message>
    <message>
        <source>Last run off, not yet confirmed</source>
        <translation>最近一次有偏离，尚未确认</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>无变化</translation>
    </message>
    <message>
        <source>Runs with no date</source>
        <translation>没有日期的运行</translation>
    </message>
    <message>
        <source>%1 series, %2 now slower than before</source>
        <translation>%1 个序列，其中 %2 个比以前慢</translation>
    </message>
    <message>
        <source>one of %1 changes</source>
        <translation>%1 个变化之一</translation>
    </message>
    <message>
        <source>back to its time from before %1</source>
        <translation>已回到 %1 之前的耗时</translation>
    </message>
    <message>
        <source>Runs before and after</source>
        <translation>变化前后的运行</translation>
    </message>
    <message>
        <source>Series: %1. Still slower than before: %2. Otherwise changed: %3. Missing: %4.</source>
        <translation>序列：%1。仍比先前慢：%2。其他变化：%3。缺失：%4。</translation>
    </message>
    <message>
        <source>Benchmarks with only one run, and so no history: %1.</source>
        <translation>只有一次运行、因而没有历史的基准测试：%1。</translation>
    </message>
    <message>
        <source>Each run&apos;s samples, or else its stated spread.</source>
        <translation>各运行的样本；没有样本时为其给出的离散范围。</translation>
    </message>
    <message>
        <source>Each run&apos;s value, with its spread where one is stated.</source>
        <translation>各运行的值，以及其给出的离散范围。</translation>
    </message>
    <message>
        <source>1 entry</source>
        <translation>1 个条目</translation>
    </message>
    <message>
        <source>%1 entries</source>
        <translation>%1 个条目</translation>
    </message>
    <message>
        <source>entries</source>
        <translation>条目数</translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>中位数 %1</translation>
    </message>
    <message>
        <source>%1 entries. The best is %2, the median %3 and the slowest %4.</source>
        <translation>%1 个条目。最优 %2，中位数 %3，最慢 %4。</translation>
    </message>
    <message>
        <source>The floor is an estimate.</source>
        <translation>下限为估算值。</translation>
    </message>
    <message>
        <source>%1 is not drawn, as %2.</source>
        <translation>未绘制 %1，因为%2。</translation>
    </message>
    <message>
        <source>each GPU&apos;s best, estimated</source>
        <translation>各 GPU 的最优者（估算）</translation>
    </message>
    <message>
        <source>each GPU&apos;s best</source>
        <translation>各 GPU 的最优者</translation>
    </message>
    <message>
        <source>No GPU has a speed of light to draw for this shape.</source>
        <translation>此形状在任何 GPU 上都没有可绘制的光速占比。</translation>
    </message>
    <message>
        <source>never beaten</source>
        <translation>从未被超越</translation>
    </message>
    <message>
        <source>%1 records</source>
        <translation>%1 次纪录</translation>
    </message>
    <message>
        <source>%1 runs. Runs of different groups do different work, so the curves rank nothing.</source>
        <translation>%1 个运行。不同组的运行所做的工作不同，因此曲线不构成排名。</translation>
    </message>
    <message>
        <source>The line is the median, and the band is twice the noise of %1.</source>
        <translation>横线为中位数，色带为噪声 %1 的两倍。</translation>
    </message>
    <message>
        <source>speed of light, estimated</source>
        <translation>光速占比（估算）</translation>
    </message>
    <message>
        <source>floor %1</source>
        <translation>下限 %1</translation>
    </message>
    <message>
        <source>no drift</source>
        <translation>无漂移</translation>
    </message>
    <message>
        <source>no clear drift</source>
        <translation>无明显漂移</translation>
    </message>
    <message>
        <source>second half %1</source>
        <translation>后半段 %1</translation>
    </message>
    <message>
        <source>Earlier rerun</source>
        <translation>先前的复测</translation>
    </message>
    <message>
        <source>Your kernel</source>
        <translation>你的内核</translation>
    </message>
    <message>
        <source>Your CPU run</source>
        <translation>你的 CPU 运行</translation>
    </message>
    <message>
        <source>Your rerun</source>
        <translation>你的复测</translation>
    </message>
    <message>
        <source>As reported.</source>
        <translation>报告中的数据。</translation>
    </message>
    <message>
        <source>A CPU run, not a GPU timing, so the report is left out.</source>
        <translation>这是 CPU 运行，不是 GPU 计时，因此未绘制报告值。</translation>
    </message>
    <message>
        <source>On %1 at another shape, so the report is left out.</source>
        <translation>在 %1 上以另一形状运行，因此未绘制报告值。</translation>
    </message>
    <message>
        <source>The rerun&apos;s samples are from %1.</source>
        <translation>复测的样本来自 %1。</translation>
    </message>
    <message>
        <source>within %1% of the report</source>
        <translation>与报告相差 %1% 以内</translation>
    </message>
    <message>
        <source>Not drawn, as this axis does not measure it: %1.</source>
        <translation>此坐标轴不适用，因此未绘制：%1。</translation>
    </message>
    <message>
        <source>reported %1</source>
        <translation>报告值 %1</translation>
    </message>
    <message>
        <source>%1, estimated</source>
        <translation>%1（估算）</translation>
    </message>
    <message>
        <source>The other dots are other runs on the %1.</source>
        <translation>其余的点是 %1 上的其他运行。</translation>
    </message>
    <message>
        <source>The source published a summary and no samples.</source>
        <translation>来源只发布了汇总值，没有样本。</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>All that match</source>
        <translation>全部匹配项</translation>
    </message>
    <message>
        <source>Record over time</source>
        <translation>纪录的变化</translation>
    </message>
    <message>
        <source>Time by shape</source>
        <translation>各形状的耗时</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>屋顶线</translation>
    </message>
    <message>
        <source>Time by GPU</source>
        <translation>各 GPU 的耗时</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>扩展性</translation>
    </message>
    <message>
        <source>Speed of light by shape</source>
        <translation>各形状的光速占比</translation>
    </message>
    <message>
        <source>Speed of light by GPU</source>
        <translation>各 GPU 的光速占比</translation>
    </message>
    <message>
        <source>Time by shape and GPU</source>
        <translation>各形状与 GPU 的耗时</translation>
    </message>
    <message>
        <source>Speed of light by shape and GPU</source>
        <translation>各形状与 GPU 的光速占比</translation>
    </message>
    <message>
        <source>p20 to p80</source>
        <translation>p20 至 p80</translation>
    </message>
    <message>
        <source>sample</source>
        <translation>样本序号</translation>
    </message>
    <message>
        <source>%1 samples</source>
        <translation>%1 个样本</translation>
    </message>
    <message>
        <source>summary only</source>
        <translation>仅有汇总值</translation>
    </message>
    <message>
        <source>one figure</source>
        <translation>仅有一个值</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>散点</translation>
    </message>
    <message>
        <source>same</source>
        <translation>持平</translation>
    </message>
    <message>
        <source>Give one size a range in a rerun&apos;s options, such as batch_size=16..1024, to see how the time grows.</source>
        <translation>在复测选项中为某个规模指定范围（如 batch_size=16..1024），即可看到耗时如何增长。</translation>
    </message>
    <message>
        <source>%3: %1 against %2</source>
        <translation>%3：%1 对比 %2</translation>
    </message>
    <message>
        <source>No pair has a speedup.</source>
        <translation>没有任何配对能给出加速比。</translation>
    </message>
    <message>
        <source>faster</source>
        <translation>更快</translation>
    </message>
    <message>
        <source>slower</source>
        <translation>更慢</translation>
    </message>
    <message>
        <source>geometric mean: %1</source>
        <translation>几何平均：%1</translation>
    </message>
    <message>
        <source>One bar for each pair, the worst first.</source>
        <translation>每个配对一根柱，最差的在前。</translation>
    </message>
    <message>
        <source>FLOPs</source>
        <translation>FLOPs</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>字节数</translation>
    </message>
    <message>
        <source>%1 of %2 are drawn, those with the most shapes first.</source>
        <translation>绘制了 %2 个中的 %1 个，形状最多的优先。</translation>
    </message>
    <message>
        <source>Each GPU&apos;s best run at each size.</source>
        <translation>各 GPU 在每个规模下的最优运行。</translation>
    </message>
    <message>
        <source>Runs with no floor, or under it, are left out.</source>
        <translation>没有下限或低于下限的运行已略去。</translation>
    </message>
    <message>
        <source>A speedup sets the rerun&apos;s mean against the reported time, and times within %1 match. Each reason says what was compared.</source>
        <translation>加速比是复测均值与报告时间的比较，相差 %1 以内视为一致。每条原因都说明了比较的对象。</translation>
    </message>
    <message>
        <source>Shape and type</source>
        <translation>形状与类型</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>不同之处</translation>
    </message>
    <message>
        <source>The same for all</source>
        <translation>全部相同</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>No time</source>
        <translation>没有耗时</translation>
    </message>
    <message>
        <source>no speedup can be given</source>
        <translation>无法给出加速比</translation>
    </message>
    <message>
        <source>95% interval %1</source>
        <translation>95% 区间：%1</translation>
    </message>
    <message>
        <source>no spread given</source>
        <translation>未给出离散程度</translation>
    </message>
    <message>
        <source>within the margin</source>
        <translation>在容差之内</translation>
    </message>
    <message>
        <source>inconclusive</source>
        <translation>无法确定</translation>
    </message>
    <message>
        <source>no verdict</source>
        <translation>没有结论</translation>
    </message>
    <message>
        <source>The same code, replayed</source>
        <translation>重放同一代码</translation>
    </message>
    <message>
        <source>The problem&apos;s reference</source>
        <translation>题目的参考实现</translation>
    </message>
    <message>
        <source>Your recipe</source>
        <translation>你的配方</translation>
    </message>
    <message>
        <source>Our CPU reference</source>
        <translation>我们的 CPU 参考实现</translation>
    </message>
    <message>
        <source>Our fused kernels</source>
        <translation>我们的融合内核</translation>
    </message>
    <message>
        <source>Our unfused kernels</source>
        <translation>我们的未融合内核</translation>
    </message>
    <message>
        <source>Today&apos;s shape</source>
        <translation>现在的形状</translation>
    </message>
    <message>
        <source>Cold</source>
        <translation>冷</translation>
    </message>
    <message>
        <source>Warm</source>
        <translation>热</translation>
    </message>
    <message>
        <source>%1 (assumed)</source>
        <translation>%1（假定）</translation>
    </message>
    <message>
        <source>In %1 samples</source>
        <translation>涉及 %1 个样本</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>计时器</translation>
    </message>
    <message>
        <source>L2 cache</source>
        <translation>L2 缓存</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Emulated in 16 bits</source>
        <translation>以 16 位模拟</translation>
    </message>
    <message>
        <source>Throttling</source>
        <translation>降频</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>软件</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Our %1 implementation, in place of %2.</source>
        <translation>我们的 %1 实现，代替 %2。</translation>
    </message>
    <message>
        <source>this is a CPU run, not a GPU timing</source>
        <translation>这是 CPU 运行，不是 GPU 计时</translation>
    </message>
    <message>
        <source>it ran at another shape</source>
        <translation>它以另一形状运行</translation>
    </message>
    <message>
        <source>it ran at another shape (%1)</source>
        <translation>它以另一形状运行（%1）</translation>
    </message>
    <message>
        <source>It would rank %1 of %2 on %3, and is %4. Our harness timed it, and not the source&apos;s own.</source>
        <translation>在 %3 上它将位列 %2 名中的第 %1，%4。计时用的是我们的框架，而非来源自己的。</translation>
    </message>
    <message>
        <source>the leader</source>
        <translation>榜首</translation>
    </message>
    <message>
        <source>It has no place in the ranking: %1.</source>
        <translation>无法把它列入排名：%1。</translation>
    </message>
    <message>
        <source>The report is neither confirmed nor refuted: %1.</source>
        <translation>报告既未被证实也未被否定：%1。</translation>
    </message>
    <message>
        <source>This rerun is %1.</source>
        <translation>本次复测%1。</translation>
    </message>
    <message>
        <source>%1 is %2. That compares it with %3, and does not test the report: a replay of the reported code on the same card does.</source>
        <translation>%1%2。这是与 %3 的比较，并不检验报告：在同款显卡上重放报告的代码才能检验。</translation>
    </message>
    <message>
        <source>The reported code is %1. That confirms nothing, as it passes only its problem&apos;s own check, and not ours.</source>
        <translation>报告的代码%1。这不能证实任何结论，因为它只通过了题目自身的检查，而没有通过我们的检查。</translation>
    </message>
    <message>
        <source>on the same kind of card, the reported code is %1</source>
        <translation>在同款显卡上，报告的代码%1</translation>
    </message>
    <message>
        <source>our unfused implementation of the same operators is %1</source>
        <translation>我们对相同算子的未融合实现%1</translation>
    </message>
    <message>
        <source>The rerun is %1. That does not refute the report, as the cache was in another state.</source>
        <translation>复测%1。由于缓存状态不同，这并不能否定该报告。</translation>
    </message>
    <message>
        <source>Our unfused implementation of the same operators is %1. That does not refute the report, as our kernels for %2 work differently from PyTorch&apos;s.</source>
        <translation>我们对相同算子的未融合实现%1。这并不能否定报告，因为我们的 %2 内核与 PyTorch 的工作方式不同。</translation>
    </message>
    <message>
        <source>Our unfused implementation of the same operators is %1. That does not refute the report, as it runs kernels of ours in place of PyTorch&apos;s.</source>
        <translation>我们对相同算子的未融合实现%1。由于它运行的是我们的内核而非 PyTorch 的内核，这并不能否定该报告。</translation>
    </message>
    <message>
        <source>Your kernel, on the CPU</source>
        <translation>你的内核（在 CPU 上）</translation>
    </message>
    <message>
        <source>not a GPU timing</source>
        <translation>不是 GPU 计时</translation>
    </message>
    <message>
        <source>some cases</source>
        <translation>部分用例</translation>
    </message>
    <message>
        <source>mean of %1</source>
        <translation>%1 次的均值</translation>
    </message>
    <message>
        <source>%1 cases</source>
        <translation>%1 个用例</translation>
    </message>
    <message>
        <source>no spread given, so no interval</source>
        <translation>未给出离散度，因此没有区间</translation>
    </message>
    <message>
        <source>It does not test the report</source>
        <translation>这不能检验报告</translation>
    </message>
    <message>
        <source>against the earlier rerun</source>
        <translation>相对于较早的复测</translation>
    </message>
    <message>
        <source>The report holds on your GPU</source>
        <translation>报告在你的 GPU 上成立</translation>
    </message>
    <message>
        <source>More samples may decide it</source>
        <translation>更多样本或可得出结论</translation>
    </message>
    <message>
        <source>The report is not reproduced</source>
        <translation>未能重现报告</translation>
    </message>
    <message>
        <source>Another shape</source>
        <translation>形状不同</translation>
    </message>
    <message>
        <source>Another GPU</source>
        <translation>GPU 不同</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>没有结论</translation>
    </message>
    <message>
        <source>An estimate: the floor of each side&apos;s own GPU, over its time</source>
        <translation>估算值：各自 GPU 的下限除以各自的耗时</translation>
    </message>
    <message>
        <source>Your speed of light</source>
        <translation>你的光速占比</translation>
    </message>
    <message>
        <source>Reported speed of light</source>
        <translation>报告的光速占比</translation>
    </message>
    <message>
        <source>Your time against the report</source>
        <translation>你的耗时对比报告</translation>
    </message>
    <message>
        <source>Against the previous version&apos;s %1</source>
        <translation>对比上一版本的 %1</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>估算</translation>
    </message>
    <message>
        <source>Against the report&apos;s %1</source>
        <translation>对比报告的 %1</translation>
    </message>
    <message>
        <source>no sample yet</source>
        <translation>尚无样本</translation>
    </message>
    <message>
        <source>not run yet</source>
        <translation>尚未运行</translation>
    </message>
    <message>
        <source>mean of %1 so far</source>
        <translation>目前 %1 次的均值</translation>
    </message>
    <message>
        <source>✗ Failed</source>
        <translation>✗ 失败</translation>
    </message>
    <message>
        <source>It has no time</source>
        <translation>没有耗时</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>%1 than the baseline</source>
        <translation>比基线%1</translation>
    </message>
    <message>
        <source>%1 than the report</source>
        <translation>比报告%1</translation>
    </message>
    <message>
        <source>Rerun of %1</source>
        <translation>%1 的复测</translation>
    </message>
    <message>
        <source>%1. Verdict: %2.</source>
        <translation>%1。结论：%2。</translation>
    </message>
    <message>
        <source>%1 on the CPU, timed in turns with the candidate.</source>
        <translation>在 CPU 上为 %1，与候选交替计时。</translation>
    </message>
    <message>
        <source>%1, timed in turns with the candidate.</source>
        <translation>%1，与候选交替计时。</translation>
    </message>
    <message>
        <source>It is the problem&apos;s reference, and not the reported code.</source>
        <translation>它是题目的参考实现，而非报告的代码。</translation>
    </message>
    <message>
        <source>rerun %1, earlier rerun %2 (estimates, each for its own GPU)</source>
        <translation>复测 %1，先前的复测 %2（估算，各自针对其 GPU）</translation>
    </message>
    <message>
        <source>rerun %1, report %2 (estimates, each for its own GPU)</source>
        <translation>复测 %1，报告 %2（估算，各自针对其 GPU）</translation>
    </message>
    <message>
        <source>measured peaks</source>
        <translation>实测峰值</translation>
    </message>
    <message>
        <source>The previous version is the best so far.</source>
        <translation>上一版本就是目前最好的。</translation>
    </message>
    <message>
        <source>its %1 of %2 UTC</source>
        <translation>其在 %2 UTC 测得的 %1 </translation>
    </message>
    <message>
        <source>Rank %1 in its group, as its page states.</source>
        <translation>据其页面，在组内排第 %1。</translation>
    </message>
    <message>
        <source>No other ranked run of its group is loaded.</source>
        <translation>未加载该组其他有排名的运行。</translation>
    </message>
    <message>
        <source>Rank %1 of the %2 loaded runs of its group.</source>
        <translation>在该组已加载的 %2 个运行中排第 %1。</translation>
    </message>
    <message>
        <source>It is %1.</source>
        <translation>它%1。</translation>
    </message>
    <message>
        <source>the next implementation</source>
        <translation>下一个实现</translation>
    </message>
    <message>
        <source>the fastest of them</source>
        <translation>其中最快的</translation>
    </message>
    <message>
        <source>1 case</source>
        <translation>1 个用例</translation>
    </message>
    <message>
        <source>not ranked</source>
        <translation>未排名</translation>
    </message>
    <message>
        <source>rank %1 on its page</source>
        <translation>其页面上排名第 %1</translation>
    </message>
    <message>
        <source>The runs that beat it are not loaded.</source>
        <translation>比它更快的运行未加载。</translation>
    </message>
    <message>
        <source>rank %1 of %2</source>
        <translation>第 %1 名，共 %2 个</translation>
    </message>
    <message>
        <source>Among the loaded runs of its group.</source>
        <translation>在同组已加载的运行之中。</translation>
    </message>
    <message>
        <source>tied</source>
        <translation>并列</translation>
    </message>
    <message>
        <source>%1 ahead</source>
        <translation>领先 %1</translation>
    </message>
    <message>
        <source>The next implementation is %1.</source>
        <translation>下一个实现%1。</translation>
    </message>
    <message>
        <source>%1 behind</source>
        <translation>落后 %1</translation>
    </message>
    <message>
        <source>It is %1 than the best.</source>
        <translation>比最优者%1。</translation>
    </message>
    <message>
        <source>Floor, bound by memory</source>
        <translation>下限（受限于内存）</translation>
    </message>
    <message>
        <source>Floor, bound by compute</source>
        <translation>下限（受限于算力）</translation>
    </message>
    <message>
        <source>The least work that is needed, over the time</source>
        <translation>所需的最少工作量除以耗时</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>In every case: %1.</source>
        <translation>所有用例均为：%1。</translation>
    </message>
    <message>
        <source>All details lists every case in full.</source>
        <translation>“全部详情”中完整列出了每个用例。</translation>
    </message>
    <message>
        <source>Ask its author before you use the code.</source>
        <translation>使用代码前请先询问作者。</translation>
    </message>
    <message>
        <source>cold L2</source>
        <translation>冷 L2</translation>
    </message>
    <message>
        <source>warm L2</source>
        <translation>热 L2</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Harness</source>
        <translation>测量方式</translation>
    </message>
    <message>
        <source>Reported by</source>
        <translation>报告方</translation>
    </message>
    <message>
        <source>Your note</source>
        <translation>你的备注</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>ran on the CPU</source>
        <translation>在 CPU 上运行</translation>
    </message>
    <message>
        <source>ran at another shape</source>
        <translation>以另一形状运行</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 上 %1</translation>
    </message>
    <message>
        <source>geometric mean of %1 cases</source>
        <translation>%1 个用例的几何平均</translation>
    </message>
    <message>
        <source>mean of %1 cases</source>
        <translation>%1 个用例的均值</translation>
    </message>
    <message>
        <source>%1 (page)</source>
        <translation>%1（页面）</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>持平</translation>
    </message>
    <message>
        <source>Speedup (geometric mean)</source>
        <translation>加速比（几何平均）</translation>
    </message>
    <message>
        <source>Pairs compared: %1. Times within %2% count as the same.</source>
        <translation>已比较的配对：%1。相差 %2% 以内视为持平。</translation>
    </message>
    <message>
        <source>Inconclusive: %1.</source>
        <translation>无定论：%1。</translation>
    </message>
    <message>
        <source>Only in the baseline: %1.</source>
        <translation>仅基线有：%1。</translation>
    </message>
    <message>
        <source>Only in the candidate: %1.</source>
        <translation>仅候选有：%1。</translation>
    </message>
    <message>
        <source>Pairs that cannot be compared: %1.</source>
        <translation>无法比较的配对：%1。</translation>
    </message>
    <message>
        <source>In %1 of the pairs the implementations differ, so each side&apos;s fastest run is used.</source>
        <translation>有 %1 个配对的实现不同，因此取各方最快的运行。</translation>
    </message>
    <message>
        <source>Pairs that are counted by their times alone: %1.</source>
        <translation>仅按耗时计数的配对：%1。</translation>
    </message>
    <message>
        <source>Older runs left out, as only the latest repeat counts: %1.</source>
        <translation>因只计最近一次重复而略去的较早运行：%1。</translation>
    </message>
    <message>
        <source>Slower runs left out, as only each side&apos;s fastest counts: %1.</source>
        <translation>因只计各方最快者而略去的较慢运行：%1。</translation>
    </message>
    <message>
        <source>GPU time of a step%1, without cold launches: %2 before, %3 after (%4).</source>
        <translation>每步的 GPU 时间%1（不含冷启动）：之前 %2，之后 %3（%4）。</translation>
    </message>
    <message>
        <source>Total GPU time%1, without cold launches: %2 before, %3 after (%4).</source>
        <translation>GPU 总时间%1（不含冷启动）：之前 %2，之后 %3（%4）。</translation>
    </message>
    <message>
        <source>%1 (no verdict)</source>
        <translation>%1（无结论）</translation>
    </message>
    <message>
        <source>KernelIndex catalog</source>
        <translation>KernelIndex 目录</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样例</translation>
    </message>
    <message>
        <source>No runs are open. Choose Open, or drop files or folders here.</source>
        <translation>没有打开任何运行。请选择“打开”，或把文件或文件夹拖到这里。</translation>
    </message>
    <message>
        <source>No run matches the search.</source>
        <translation>没有运行与搜索匹配。</translation>
    </message>
    <message>
        <source>It looks only in the sources that are chosen in the sidebar.</source>
        <translation>只在侧边栏中选中的来源里搜索。</translation>
    </message>
    <message>
        <source>Copy &amp;Citation</source>
        <translation>复制引用(&amp;C)</translation>
    </message>
    <message>
        <source>Copy &amp;Digest</source>
        <translation>复制摘要值(&amp;D)</translation>
    </message>
    <message>
        <source>Digest</source>
        <translation>摘要值</translation>
    </message>
    <message>
        <source>Copy &amp;Manifest</source>
        <translation>复制清单(&amp;M)</translation>
    </message>
    <message>
        <source>Manifest</source>
        <translation>清单</translation>
    </message>
    <message>
        <source>Rerun With &amp;Options</source>
        <translation>带选项复测(&amp;O)</translation>
    </message>
    <message>
        <source>New &amp;Kernel…</source>
        <translation>新建内核(&amp;K)…</translation>
    </message>
    <message>
        <source>New kernel…</source>
        <translation>新建内核…</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>运行中…</translation>
    </message>
    <message>
        <source>&amp;Compare the Marked Runs</source>
        <translation>比较标记的运行(&amp;C)</translation>
    </message>
    <message>
        <source>Compare &amp;Two Sets</source>
        <translation>比较两个集合(&amp;T)</translation>
    </message>
    <message>
        <source>Pinned. Select another run, and press Compare.</source>
        <translation>已固定。请再选一个运行，然后按“比较”。</translation>
    </message>
    <message>
        <source>Pin for the C&amp;omparison</source>
        <translation>固定以供比较(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Unpin</source>
        <translation>取消固定(&amp;U)</translation>
    </message>
    <message>
        <source>Unpin A&amp;ll</source>
        <translation>全部取消固定(&amp;L)</translation>
    </message>
    <message>
        <source>Compare (%1 pinned)</source>
        <translation>比较（已固定 %1 个）</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>&amp;Operations</source>
        <translation>算子(&amp;O)</translation>
    </message>
    <message>
        <source>All &amp;Runs</source>
        <translation>全部运行(&amp;R)</translation>
    </message>
    <message>
        <source>The Run&apos;s &amp;Group</source>
        <translation>该运行所在的组(&amp;G)</translation>
    </message>
    <message>
        <source>O&amp;verview and Licences</source>
        <translation>概览与许可证(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Messages</source>
        <translation>消息(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation>队列(&amp;Q)</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>历史(&amp;I)</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Source</source>
        <comment>code</comment>
        <translation>源代码</translation>
    </message>
    <message>
        <source>&amp;All Details</source>
        <translation>全部详情(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Sidebar</source>
        <translation>侧边栏(&amp;S)</translation>
    </message>
    <message>
        <source>I&amp;nspector</source>
        <translation>检查器(&amp;N)</translation>
    </message>
    <message>
        <source>Runs left out for having no date: %1.</source>
        <translation>因没有日期而略去的运行：%1。</translation>
    </message>
    <message>
        <source>Reruns left out, as they failed or ran on the CPU or at another shape: %1.</source>
        <translation>因失败、在 CPU 上运行或形状不同而略去的复测：%1。</translation>
    </message>
    <message>
        <source>Samples</source>
        <comment>a chart</comment>
        <translation>样本</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a rate, of the peak</comment>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Against the reference&apos;s %1</source>
        <translation>对比参考实现的 %1</translation>
    </message>
    <message>
        <source>Against the reported code&apos;s %1</source>
        <translation>对比报告代码的 %1</translation>
    </message>
    <message>
        <source>Against our implementation&apos;s %1</source>
        <translation>对比我们实现的 %1</translation>
    </message>
    <message>
        <source>Published under</source>
        <translation>发布条款</translation>
    </message>
    <message>
        <source>Its author states no licence. These are the terms on which its source is published.</source>
        <translation>作者未声明许可证。这是其源代码发布时所依据的条款。</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1之一</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>返回(&amp;B)</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>%1: %2 against %3</source>
        <translation>%1：%2 对 %3</translation>
    </message>
    <message>
        <source>%1 must end in %2.</source>
        <translation>%1 必须以 %2 结尾。</translation>
    </message>
    <message>
        <source>Writes a file to start a kernel of your own from, for your own problem or for a run&apos;s workload. It runs nothing.</source>
        <translation>为你自己的问题或某次运行的工作负载写出内核的起始文件。不会运行任何代码。</translation>
    </message>
    <message>
        <source>A Python file, a .recipe file or the name of a recipe. A .py file that does not exist is written, as a problem to edit.</source>
        <translation>Python 文件、.recipe 文件或配方名称。若 .py 文件不存在，则写出一个可供编辑的问题。</translation>
    </message>
    <message>
        <source>cuda, triton or python. The default follows --to, or else is cuda.</source>
        <translation>cuda、triton 或 python。默认由 --to 决定，否则为 cuda。</translation>
    </message>
    <message>
        <source>A new file, in place of standard output.</source>
        <translation>写入新文件，而不是标准输出。</translation>
    </message>
    <message>
        <source>kernel needs one --for PROBLEM or one --run ID.</source>
        <translation>kernel 需要一个 --for PROBLEM 或一个 --run ID。</translation>
    </message>
    <message>
        <source>The problem and the kernel are two files.</source>
        <translation>问题和内核是两个不同的文件。</translation>
    </message>
    <message>
        <source>%1 did not exist, so it now holds an example of a problem to edit.</source>
        <translation>%1 原本不存在，现在其中有一个可供编辑的示例问题。</translation>
    </message>
    <message>
        <source>--format json has its other files too: %1</source>
        <translation>--format json 还包含它的其他文件：%1</translation>
    </message>
    <message>
        <source>--resume keeps the queue&apos;s own runs and options, and takes only --report, --format and --fail-on-slower.</source>
        <translation>--resume 沿用队列自身的运行和选项，只接受 --report、--format 和 --fail-on-slower。</translation>
    </message>
    <message>
        <source>Checks and times candidates on a problem of your own, and keeps the results. With no candidate it times the reference. PROBLEM is a Python file, a .recipe file or the name of a recipe.</source>
        <translation>在你自己的问题上检查候选并计时，然后保存结果。没有候选时为参考实现计时。PROBLEM 是 Python 文件、.recipe 文件或配方名称。</translation>
    </message>
    <message>
        <source>--device cpu runs it on the CPU.</source>
        <translation>--device cpu 可在 CPU 上运行。</translation>
    </message>
    <message>
        <source>--fail-on-slower: %1 is slower than its baseline.</source>
        <translation>--fail-on-slower：%1 比其基线慢。</translation>
    </message>
    <message>
        <source>--fail-on-slower: the rerun of %1 refutes its report.</source>
        <translation>--fail-on-slower：%1 的复测否定了其报告。</translation>
    </message>
    <message>
        <source>Timed runs. The default is as reported, or else until the result is clear.</source>
        <translation>计时的次数。默认与报告相同，否则直到结果明确。</translation>
    </message>
    <message>
        <source>Stop sampling for a clear result after this long. The default is 5.</source>
        <translation>为得到明确结果而采样的最长时间。默认为 5。</translation>
    </message>
    <message>
        <source>Check this .cu or Python file, and time it in turns with the baseline. Repeat it to rank several.</source>
        <translation>检查此 .cu 或 Python 文件，并与基线交替计时。重复给出可为多个文件排名。</translation>
    </message>
    <message>
        <source>End with status 1 if a candidate is slower than its baseline, or a rerun refutes its report.</source>
        <translation>若候选比其基线慢，或复测否定了其报告，则以状态 1 结束。</translation>
    </message>
    <message>
        <source>Make torch.compile of the reference one more contestant.</source>
        <translation>让参考实现的 torch.compile 也参加比较。</translation>
    </message>
    <message>
        <source>least work</source>
        <translation>最少工作量</translation>
    </message>
    <message>
        <source>nearest published</source>
        <translation>最接近的已发布运行</translation>
    </message>
    <message>
        <source>Several candidates are ranked on one device.</source>
        <translation>多个候选须在同一设备上排名。</translation>
    </message>
    <message>
        <source>Several candidates take one run at a time.</source>
        <translation>多个候选一次只能针对一次运行。</translation>
    </message>
    <message>
        <source>bench takes one problem: a .py file, a .recipe file or the name of a recipe.</source>
        <translation>bench 接受一个问题：.py 文件、.recipe 文件或配方名称。</translation>
    </message>
    <message>
        <source>--compile needs a problem in Python.</source>
        <translation>--compile 需要用 Python 写的问题。</translation>
    </message>
    <message>
        <source>Triton&apos;s interpreter ran it on the CPU, which checks it and gives no time.</source>
        <translation>Triton 的解释器在 CPU 上运行了它，只做检查，不给出耗时。</translation>
    </message>
    <message>
        <source>get_inputs must return a list of the reference&apos;s arguments, and it returned a %1.</source>
        <translation>get_inputs 必须返回参考实现的参数列表，但它返回了 %1。</translation>
    </message>
    <message>
        <source>The reference must return a tensor, or several, and it returned a %1.</source>
        <translation>参考实现必须返回一个或多个张量，但它返回了 %1。</translation>
    </message>
    <message>
        <source>%1 is not a path below the candidate&apos;s folder.</source>
        <translation>%1 不是候选所在文件夹之下的路径。</translation>
    </message>
    <message>
        <source>the work of %1 cannot be counted</source>
        <translation>无法统计 %1 的工作量</translation>
    </message>
    <message>
        <source>the problem&apos;s tensors and a count of its products</source>
        <translation>问题的张量及其乘积运算的计数</translation>
    </message>
    <message>
        <source>A speedup sets a candidate&apos;s mean against that of its baseline, and times within %1 match.</source>
        <translation>加速比是候选均值与其基线均值之比，相差在 %1 以内的耗时视为一致。</translation>
    </message>
    <message>
        <source>✓ Correct</source>
        <translation>✓ 正确</translation>
    </message>
    <message>
        <source>✓ Correct, not timed</source>
        <translation>✓ 正确，未计时</translation>
    </message>
    <message>
        <source>the same as %1</source>
        <translation>与 %1 相同</translation>
    </message>
    <message>
        <source>against %1: +%2 −%3</source>
        <translation>对比 %1：+%2 −%3</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>did not build</source>
        <translation>构建失败</translation>
    </message>
    <message>
        <source>compiles</source>
        <translation>可编译</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>编译器</translation>
    </message>
    <message>
        <source>✗ Errors</source>
        <translation>✗ 有错误</translation>
    </message>
    <message>
        <source>✓ Compiles</source>
        <translation>✓ 可编译</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>针对 %1</translation>
    </message>
    <message>
        <source>Check and time</source>
        <translation>检查与计时</translation>
    </message>
    <message>
        <source>Need a GPU</source>
        <translation>需要 GPU</translation>
    </message>
    <message>
        <source>Choose a machine that has one</source>
        <translation>请选择有 GPU 的机器</translation>
    </message>
    <message>
        <source>Triton&apos;s interpreter only checks</source>
        <translation>Triton 的解释器只做检查</translation>
    </message>
    <message>
        <source>Only a right kernel is timed</source>
        <translation>只有正确的内核才会计时</translation>
    </message>
    <message>
        <source>largest error %1</source>
        <translation>最大误差 %1</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>✗ Wrong</source>
        <translation>✗ 错误</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>对比 %1</translation>
    </message>
    <message>
        <source>Against the reference</source>
        <translation>对比参考实现</translation>
    </message>
    <message>
        <source>Against the reported code</source>
        <translation>对比所报告的代码</translation>
    </message>
    <message>
        <source>Against our implementation</source>
        <translation>对比我们的实现</translation>
    </message>
    <message>
        <source>floor %1, bound by memory</source>
        <translation>下限 %1，受内存限制</translation>
    </message>
    <message>
        <source>floor %1, bound by arithmetic</source>
        <translation>下限 %1，受算力限制</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Baseline, timed in turns with each</source>
        <translation>基线，与各版本交替计时</translation>
    </message>
    <message>
        <source>its %1</source>
        <translation>其 %1</translation>
    </message>
    <message>
        <source>Least work</source>
        <translation>最少工作量</translation>
    </message>
    <message>
        <source>Nearest published</source>
        <translation>最接近的已发布运行</translation>
    </message>
    <message>
        <source>%1 has no time for this problem, shape, device and way of timing.</source>
        <translation>%1 没有针对此问题、形状、设备和计时方式的耗时。</translation>
    </message>
    <message>
        <source>Timing: %1 so far</source>
        <translation>计时：已有 %1 个</translation>
    </message>
    <message>
        <source>its files</source>
        <translation>它的文件</translation>
    </message>
    <message>
        <source>until the result is clear or %1 s have passed, after %2 to warm up</source>
        <translation>直到结果明确或已过 %1 秒，此前预热 %2 次</translation>
    </message>
    <message>
        <source>none, as Triton&apos;s interpreter only checks it</source>
        <translation>无，因为 Triton 的解释器只做检查</translation>
    </message>
    <message>
        <source>%1, of a floor of %2 (estimate)</source>
        <translation>%1，下限为 %2（估算）</translation>
    </message>
    <message>
        <source>unknown, as the work of %1 cannot be counted</source>
        <translation>未知，因为无法统计 %1 的工作量</translation>
    </message>
    <message>
        <source>at least %1 moved and %2 in %3 (estimate)</source>
        <translation>至少搬运 %1，并以 %3 计算 %2（估算）</translation>
    </message>
    <message>
        <source>at least %1 moved (estimate)</source>
        <translation>至少搬运 %1（估算）</translation>
    </message>
    <message>
        <source>%1: %2 by %3. That is another workload.</source>
        <translation>%1：%2，来自 %3。那是另一个工作负载。</translation>
    </message>
    <message>
        <source>wrong result</source>
        <translation>结果错误</translation>
    </message>
    <message>
        <source>correct, not timed</source>
        <translation>正确，未计时</translation>
    </message>
    <message>
        <source>%1 on CPU</source>
        <translation>%1（CPU）</translation>
    </message>
    <message>
        <source>The mean time of each version at this shape, on %1.</source>
        <translation>各版本在 %1 上此形状的平均耗时。</translation>
    </message>
    <message>
        <source>version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>CPU runs</source>
        <translation>CPU 运行</translation>
    </message>
    <message>
        <source>The chart starts with the second version that has a time.</source>
        <translation>有两个版本得到耗时后才会显示图表。</translation>
    </message>
    <message>
        <source>floor (est.)</source>
        <translation>下限（估算）</translation>
    </message>
    <message>
        <source>This workload has a recipe, so a .cu file gets that recipe&apos;s tensors and sizes, and needs the native engine.</source>
        <translation>此工作负载有配方，因此 .cu 文件使用该配方的张量和尺寸，并且需要原生引擎。</translation>
    </message>
    <message>
        <source>%1 does not define run.</source>
        <translation>%1 没有定义 run。</translation>
    </message>
    <message>
        <source>%1 defines none of ModelNew, custom_kernel and run.</source>
        <translation>%1 没有定义 ModelNew、custom_kernel 或 run。</translation>
    </message>
    <message>
        <source>A kernel for %1 defines %2, and %3 does not.</source>
        <translation>%1 的内核需要定义 %2，而 %3 没有定义。</translation>
    </message>
    <message>
        <source>%1 is not a text file in UTF-8.</source>
        <translation>%1 不是 UTF-8 文本文件。</translation>
    </message>
    <message>
        <source>%1 and the files that it includes or imports are over the limit of %2 files or %3 MiB.</source>
        <translation>%1 及其包含或导入的文件超过了 %2 个文件或 %3 MiB 的上限。</translation>
    </message>
    <message>
        <source>%1 needs %2, and only files in its folder or below are taken along. Put a symbolic link to it there.</source>
        <translation>%1 需要 %2，但只有其所在文件夹及子文件夹中的文件才会一并带上。请在那里创建指向它的符号链接。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a .py file, a .recipe file nor the name of a recipe. kernelscope recipes lists those.</source>
        <translation>“%1”不是 .py 文件、.recipe 文件或配方名称。kernelscope recipes 可列出配方。</translation>
    </message>
    <message>
        <source>A problem is one recipe, and %1 has %2.</source>
        <translation>一个问题只能是一个配方，而 %1 有 %2 个。</translation>
    </message>
    <message>
        <source>%1 is no problem: that defines get_inputs and reference, or Model, get_inputs and get_init_inputs.</source>
        <translation>%1 不是问题文件：问题需定义 get_inputs 和 reference，或 Model、get_inputs 和 get_init_inputs。</translation>
    </message>
    <message>
        <source>A kernel for a recipe is a .cu file. Triton and Python need a problem in Python.</source>
        <translation>配方的内核是 .cu 文件。Triton 和 Python 需要用 Python 写的问题。</translation>
    </message>
    <message>
        <source>A problem in Python needs the PyTorch engine.</source>
        <translation>用 Python 写的问题需要 PyTorch 引擎。</translation>
    </message>
    <message>
        <source>This is a run of a problem of your own. kernelscope bench measures that again, and so does the page of its kernel.</source>
        <translation>这是你自己问题的一次运行。可用 kernelscope bench 或其内核页面再次测量。</translation>
    </message>
    <message>
        <source>%1 compiles for %2.</source>
        <translation>%1 可针对 %2 编译。</translation>
    </message>
    <message>
        <source>problem&apos;s files</source>
        <translation>问题的文件</translation>
    </message>
    <message>
        <source>PyTorch runs it on the CPU. That checks your kernel, and its times are no GPU&apos;s.</source>
        <translation>PyTorch 在 CPU 上运行它。这可以检查你的内核，但耗时不是 GPU 的耗时。</translation>
    </message>
    <message>
        <source>Triton&apos;s interpreter checks it on the CPU, and gives no time. That is slow, so choose small sizes.</source>
        <translation>Triton 的解释器在 CPU 上检查它，不给出耗时。这很慢，请选择较小的尺寸。</translation>
    </message>
    <message>
        <source>Its file is unknown. Restore a version, and choose that file in New kernel.</source>
        <translation>它的文件未知。请恢复一个版本，并在“新建内核”中选择该文件。</translation>
    </message>
    <message>
        <source>&amp;Beat It…</source>
        <translation>挑战它(&amp;B)…</translation>
    </message>
    <message>
        <source>This is the first version of that kernel.</source>
        <translation>这是该内核的第一个版本。</translation>
    </message>
    <message>
        <source>kept as</source>
        <translation>已保存为</translation>
    </message>
    <message>
        <source>Output %1 is furthest off at %2, with %3 in place of %4.</source>
        <translation>输出 %1 在 %2 处偏差最大：得到 %3，应为 %4。</translation>
    </message>
    <message>
        <source>The reference writes to its input tensor %1, so a candidate must too. That is furthest off at %2, with %3 in place of %4.</source>
        <translation>参考实现会写入第 %1 个输入张量，候选也必须如此。它在 %2 处偏差最大：得到 %3，应为 %4。</translation>
    </message>
    <message>
        <source>to beat: %1 on %2, by %3</source>
        <translation>目标：%3 在 %2 上的 %1</translation>
    </message>
    <message>
        <source>The baseline&apos;s own time changed by %1 between the two, and the interval allows for that.</source>
        <translation>两次之间基线自身的耗时变化了 %1，区间已计入这一点。</translation>
    </message>
    <message>
        <source>%1 starts again. Its old code is kept in %2.</source>
        <translation>%1 已重新开始。旧代码保存在%2中。</translation>
    </message>
    <message>
        <source>its versions</source>
        <translation>它的各版本</translation>
    </message>
    <message>
        <source>The library keeps only the digest of a problem of your own.</source>
        <translation>对于你自己的问题，库中只保存其摘要值。</translation>
    </message>
    <message>
        <source>What changed in %1</source>
        <translation>%1 的变化</translation>
    </message>
    <message>
        <source>Runs a version of a candidate once under Nsight Compute, and keeps the counters with it. It needs a GPU and ncu, here or on the other machine.</source>
        <translation>在 Nsight Compute 下运行候选的某个版本一次，并随该版本保存计数器。需要本机或另一台机器上有 GPU 和 ncu。</translation>
    </message>
    <message>
        <source>cuda or cuda:N. The default is cuda:0.</source>
        <translation>cuda 或 cuda:N。默认为 cuda:0。</translation>
    </message>
    <message>
        <source>Stop the profiler after this long. The default is 1800.</source>
        <translation>超过此时长后停止分析器。默认为 1800。</translation>
    </message>
    <message>
        <source>counters needs one --run ID, and one machine.</source>
        <translation>counters 需要一个 --run ID 和一台机器。</translation>
    </message>
    <message>
        <source>Say what changed from this file or run.</source>
        <translation>说明相对于此文件或记录的变化。</translation>
    </message>
    <message>
        <source>Such as sm_90. For source, the default is this machine&apos;s GPU, or else sm_90.</source>
        <translation>如 sm_90。对源代码，默认为本机的 GPU，否则为 sm_90。</translation>
    </message>
    <message>
        <source>The threads of a block, for the occupancy.</source>
        <translation>每个块的线程数，用于计算占用率。</translation>
    </message>
    <message>
        <source>The dynamic shared memory of a block, for the occupancy.</source>
        <translation>每个块的动态共享内存，用于计算占用率。</translation>
    </message>
    <message>
        <source>Only kernels whose names hold this text.</source>
        <translation>仅名称含此文本的内核。</translation>
    </message>
    <message>
        <source>Print the listing, or with --against its diff: sass or ptx.</source>
        <translation>输出代码清单，配合 --against 则输出差异：sass 或 ptx。</translation>
    </message>
    <message>
        <source>A folder of headers for a .cu file; repeatable.</source>
        <translation>.cu 文件的头文件目录；可重复。</translation>
    </message>
    <message>
        <source>A macro for a .cu file; repeatable.</source>
        <translation>.cu 文件的宏；可重复。</translation>
    </message>
    <message>
        <source>For our generated kernels: unfused or fused.</source>
        <translation>用于我们生成的内核：unfused 或 fused。</translation>
    </message>
    <message>
        <source>Stop a tool that takes longer. The default is 600.</source>
        <translation>停止耗时更久的工具。默认为 600。</translation>
    </message>
    <message>
        <source>--arch takes an architecture such as sm_90.</source>
        <translation>--arch 需要一个架构，如 sm_90。</translation>
    </message>
    <message>
        <source>%1 has several kernels. Choose one with --run ID.</source>
        <translation>%1 含有多个内核。请用 --run ID 选择一个。</translation>
    </message>
    <message>
        <source>The launch bounds of %1 allow only %2 threads, so --block does not apply to it.</source>
        <translation>%1 的启动上限只允许 %2 个线程，因此 --block 对它不适用。</translation>
    </message>
    <message>
        <source>inspect needs one FILE or one --run ID.</source>
        <translation>inspect 需要一个 FILE 或一个 --run ID。</translation>
    </message>
    <message>
        <source>Digest of the code</source>
        <translation>代码摘要</translation>
    </message>
    <message>
        <source>What changed from %1</source>
        <translation>相对于 %1 的变化</translation>
    </message>
    <message>
        <source>This kernel is new.</source>
        <translation>这个内核是新增的。</translation>
    </message>
    <message>
        <source>Only the other side has %1.</source>
        <translation>只有另一侧有 %1。</translation>
    </message>
    <message>
        <source>There is no %1 to print.</source>
        <translation>没有可输出的 %1。</translation>
    </message>
    <message>
        <source>Both have the same machine code.</source>
        <translation>两者的机器码相同。</translation>
    </message>
    <message>
        <source>The listings differ at most in registers, labels and addresses.</source>
        <translation>两份清单至多在寄存器、标号和地址上不同。</translation>
    </message>
    <message>
        <source>Opens published GPU kernel timings in a window, or the bundled sample.

Commands, which need no display and each have their own --help:
  list     List runs with their ranks.
  show     Show all that is known about one run.
  source   Print a run&apos;s source, or its difference from another&apos;s.
  verify   Check manifests and recompute their digests.
  compare  Compare runs with a baseline.
  diff     Compare two files or folders, workload by workload.
  history  Follow results over time, and find where they changed.
  score    Give KernelBench&apos;s fast_p for generated kernels.
  rerun    Measure a run&apos;s workload, here or on another machine.
  bench    Check and time your kernels on a problem of your own.
  kernel   Write a file to start a kernel of your own from.
  inspect  Show a kernel&apos;s registers, occupancy and machine code.
  counters Run a version of your kernel under Nsight Compute.
  library  List, annotate, attest or delete your saved reruns.
  export   Write runs as manifests, a submission, a table or a report.
  fetch    Download public timings, problems, or a Python with PyTorch.
  recipes  List the workloads that have a recipe, and what each costs.
  devices  List what a rerun can use.
  targets  Name the other machines that you rerun on.</source>
        <translation>在窗口中打开已发布的 GPU 内核计时，或内置示例。

以下命令无需显示器，且各有自己的 --help：
  list     列出运行及其排名。
  show     显示一次运行的全部已知信息。
  source   输出某次运行的源代码，或它与另一份的差异。
  verify   检查清单并重新计算摘要值。
  compare  将运行与基线比较。
  diff     按工作负载逐一比较两个文件或文件夹。
  history  按时间跟踪结果，找出变化之处。
  score    给出生成内核的 KernelBench fast_p。
  rerun    在本机或其他机器上测量某次运行的工作负载。
  bench    在你自己的问题上检查内核并计时。
  kernel   写出一个文件，作为你自己内核的起点。
  inspect  显示内核的寄存器、占用率和机器码。
  counters 在 Nsight Compute 下运行你的内核的某个版本。
  library  列出、备注、证明或删除已保存的复测。
  export   将运行写为清单、提交包、表格或报告。
  fetch    下载公开计时、题目，或带 PyTorch 的 Python。
  recipes  列出有配方的工作负载及各自的开销。
  devices  列出复测可用的设备。
  targets  为用于复测的其他机器命名。</translation>
    </message>
    <message>
        <source>Machine code of %1 for %2</source>
        <translation>%1 在 %2 上的机器码</translation>
    </message>
    <message>
        <source>Machine code</source>
        <translation>机器码</translation>
    </message>
    <message>
        <source>Further kernels, which kernelscope inspect lists: %1.</source>
        <translation>其余内核（可用 kernelscope inspect 列出）：%1。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>Another program holds the GPU&apos;s counters, so stop that one first; for DCGM, run: dcgmi profile --pause</source>
        <translation>另一个程序占用了 GPU 的计数器，请先停止它；若是 DCGM，请运行：dcgmi profile --pause</translation>
    </message>
    <message>
        <source>This is no whole cubin: it is damaged or cut off.</source>
        <translation>这不是完整的 cubin：文件已损坏或被截断。</translation>
    </message>
    <message>
        <source>%1 has over 200,000 lines of SASS or PTX, so only its figures are kept.</source>
        <translation>%1 的 SASS 或 PTX 超过 200,000 行，因此只保留其数据。</translation>
    </message>
    <message>
        <source>The driver lets only root read the GPU&apos;s counters, so put the line &apos;options nvidia NVreg_RestrictProfilingToAdminUsers=0&apos; into /etc/modprobe.d/nvidia-profiling.conf on that machine and restart it.</source>
        <translation>驱动只允许 root 读取 GPU 计数器，请在那台机器的 /etc/modprobe.d/nvidia-profiling.conf 中写入 &apos;options nvidia NVreg_RestrictProfilingToAdminUsers=0&apos; 并重启。</translation>
    </message>
    <message>
        <source>The instructions are missing, as nvdisasm was not found: install it from the CUDA toolkit, or run: packaging/bootstrap cuda</source>
        <translation>未找到 nvdisasm，因此缺少指令：请从 CUDA 工具包安装，或运行：packaging/bootstrap cuda</translation>
    </message>
    <message>
        <source>The instructions are missing: the cubin is damaged, or newer than nvdisasm. %1</source>
        <translation>缺少指令：cubin 已损坏，或比 nvdisasm 更新。%1</translation>
    </message>
    <message>
        <source>There is no machine code: %1</source>
        <translation>没有机器码：%1</translation>
    </message>
    <message>
        <source>Nsight Compute&apos;s ncu was not found, so put it on PATH, or get it with: packaging/bootstrap nsight</source>
        <translation>未找到 Nsight Compute 的 ncu，请将它加入 PATH，或用此命令获取：packaging/bootstrap nsight</translation>
    </message>
    <message>
        <source>This needs %1, which was not found: install it from the CUDA toolkit, or run: packaging/bootstrap cuda</source>
        <translation>需要 %1，但未找到：请从 CUDA 工具包安装，或运行：packaging/bootstrap cuda</translation>
    </message>
    <message>
        <source>This is neither a .cu file, PTX, a cubin, nor a library with kernels.</source>
        <translation>这既不是 .cu 文件、PTX、cubin，也不是含有内核的库。</translation>
    </message>
    <message>
        <source>Nsight Compute saw no kernel in the call.</source>
        <translation>Nsight Compute 在该调用中没有看到内核。</translation>
    </message>
    <message>
        <source>%1 is no definition of the form NAME or NAME=VALUE, with a plain word or number.</source>
        <translation>%1 不是 NAME 或 NAME=VALUE 形式的定义（值须为简单的词或数）。</translation>
    </message>
    <message>
        <source>Nsight Compute cannot see into the sandbox, so turn that off for this profile if you trust the code.</source>
        <translation>Nsight Compute 无法观察沙箱内部；若信任该代码，请为本次分析关闭沙箱。</translation>
    </message>
    <message>
        <source>Counters need a GPU, so choose a machine that has one.</source>
        <translation>计数器需要 GPU，请选择一台有 GPU 的机器。</translation>
    </message>
    <message>
        <source>%1 had not ended after %2 s, and was stopped.</source>
        <translation>%1 在 %2 秒后仍未结束，已被停止。</translation>
    </message>
    <message>
        <source>The kernels differ in name or launch, and are taken to do the same work.</source>
        <translation>两个内核的名称或启动配置不同，这里假定它们做同样的工作。</translation>
    </message>
    <message>
        <source>a report of Nsight Compute must be a file, and not a pipe</source>
        <translation>Nsight Compute 报告必须是文件，不能是管道</translation>
    </message>
    <message>
        <source>ncu had not read this report after %1 s, and was stopped</source>
        <translation>ncu 在 %1 秒后仍未读完此报告，已被停止</translation>
    </message>
    <message>
        <source>this report&apos;s tables are larger than 1 GiB; profile fewer launches</source>
        <translation>此报告的表格超过 1 GiB；请减少分析的启动次数</translation>
    </message>
    <message>
        <source>ncu cannot read this report: it is damaged, cut off, or from a newer Nsight Compute. It said: %1</source>
        <translation>ncu 无法读取此报告：它已损坏、被截断，或来自更新的 Nsight Compute。其提示为：%1</translation>
    </message>
    <message>
        <source>this is a report of Nsight Compute, whose ncu was not found; put it on PATH, get it with packaging/bootstrap nsight, or open what this command writes elsewhere: ncu --import REPORT.ncu-rep --csv --page raw &gt; report.csv</source>
        <translation>这是 Nsight Compute 的报告，但未找到 ncu；请将它加入 PATH、用 packaging/bootstrap nsight 获取，或打开此命令在别处写出的文件：ncu --import REPORT.ncu-rep --csv --page raw &gt; report.csv</translation>
    </message>
    <message>
        <source>Bank conflicts in shared memory fell from %1 to %2.</source>
        <translation>共享内存的 bank 冲突从 %1 降至 %2。</translation>
    </message>
    <message>
        <source>Bank conflicts in shared memory rose from %1 to %2.</source>
        <translation>共享内存的 bank 冲突从 %1 升至 %2。</translation>
    </message>
    <message>
        <source>They are %1 of its wavefronts.</source>
        <translation>它们占其 wavefront 的 %1。</translation>
    </message>
    <message>
        <source>They were %1 of its wavefronts.</source>
        <translation>它们原先占其 wavefront 的 %1。</translation>
    </message>
    <message>
        <source>Uncoalesced global accesses fell from %1 excess sectors to %2.</source>
        <translation>非合并的全局访问从 %1 个多余扇区降至 %2。</translation>
    </message>
    <message>
        <source>Uncoalesced global accesses rose from %1 excess sectors to %2.</source>
        <translation>非合并的全局访问从 %1 个多余扇区升至 %2。</translation>
    </message>
    <message>
        <source>They are %1 of all sectors.</source>
        <translation>它们占全部扇区的 %1。</translation>
    </message>
    <message>
        <source>They were %1 of all sectors.</source>
        <translation>它们原先占全部扇区的 %1。</translation>
    </message>
    <message>
        <source>Traffic to local memory fell from %1 sectors to %2.</source>
        <translation>局部内存流量从 %1 个扇区降至 %2。</translation>
    </message>
    <message>
        <source>Traffic to local memory rose from %1 sectors to %2.</source>
        <translation>局部内存流量从 %1 个扇区升至 %2。</translation>
    </message>
    <message>
        <source>There is less fp64 work: its pipe was busy in %1 of the cycles, and now in %2.</source>
        <translation>fp64 运算减少：其流水线原先在 %1 的周期中忙碌，现在为 %2。</translation>
    </message>
    <message>
        <source>There is more fp64 work: its pipe was busy in %1 of the cycles, and now in %2.</source>
        <translation>fp64 运算增多：其流水线原先在 %1 的周期中忙碌，现在为 %2。</translation>
    </message>
    <message>
        <source>The tensor cores were busy in %1 of the cycles, and now in %2.</source>
        <translation>张量核心原先在 %1 的周期中忙碌，现在为 %2。</translation>
    </message>
    <message>
        <source>Warps diverge more: of 32 threads, %1 were active on average, and now %2.</source>
        <translation>线程束分歧增多：32 个线程中原先平均 %1 个活跃，现在为 %2。</translation>
    </message>
    <message>
        <source>Warps diverge less: of 32 threads, %1 were active on average, and now %2.</source>
        <translation>线程束分歧减少：32 个线程中原先平均 %1 个活跃，现在为 %2。</translation>
    </message>
    <message>
        <source>DRAM throughput went from %1 of its peak to %2.</source>
        <translation>DRAM 吞吐从峰值的 %1 变为 %2。</translation>
    </message>
    <message>
        <source>DRAM throughput went from %1 of its peak to %2, for about the same bytes.</source>
        <translation>DRAM 吞吐从峰值的 %1 变为 %2，字节数大致相同。</translation>
    </message>
    <message>
        <source>It moved %1 to and from DRAM, and now moves %2.</source>
        <translation>原先读写 DRAM %1，现在为 %2。</translation>
    </message>
    <message>
        <source>Achieved occupancy went from %1 to %2.</source>
        <translation>实际占用率从 %1 变为 %2。</translation>
    </message>
    <message>
        <source>It executed %1 instructions, and now %2.</source>
        <translation>原先执行 %1 条指令，现在为 %2。</translation>
    </message>
    <message>
        <source>For each instruction, a warp waited %1 for %3, and now waits %2.</source>
        <translation>每条指令，线程束原先等待%3 %1，现在为 %2。</translation>
    </message>
    <message>
        <source>Each thread spilled %1 of registers to local memory, and now spills %2.</source>
        <translation>每个线程原先向局部内存溢出 %1 寄存器数据，现在为 %2。</translation>
    </message>
    <message>
        <source>Each thread&apos;s stack in local memory shrank from %1 to %2.</source>
        <translation>每个线程位于局部内存的栈从 %1 减至 %2。</translation>
    </message>
    <message>
        <source>It now uses tensor cores.</source>
        <translation>现在使用张量核心。</translation>
    </message>
    <message>
        <source>It no longer uses tensor cores.</source>
        <translation>不再使用张量核心。</translation>
    </message>
    <message>
        <source>It now has fp64 instructions: %1. A literal without an f can cause them.</source>
        <translation>现在有 fp64 指令：%1 条。不带 f 的字面量可能导致这种情况。</translation>
    </message>
    <message>
        <source>It no longer has fp64 instructions.</source>
        <translation>不再有 fp64 指令。</translation>
    </message>
    <message>
        <source>It now copies with TMA.</source>
        <translation>现在用 TMA 复制。</translation>
    </message>
    <message>
        <source>It no longer copies with TMA.</source>
        <translation>不再用 TMA 复制。</translation>
    </message>
    <message>
        <source>It now copies to shared memory asynchronously.</source>
        <translation>现在异步复制到共享内存。</translation>
    </message>
    <message>
        <source>It no longer copies to shared memory asynchronously.</source>
        <translation>不再异步复制到共享内存。</translation>
    </message>
    <message>
        <source>Its widest global load went from %1 to %2.</source>
        <translation>最宽的全局加载从 %1 变为 %2。</translation>
    </message>
    <message>
        <source>Theoretical occupancy went from %1 to %2.</source>
        <translation>理论占用率从 %1 变为 %2。</translation>
    </message>
    <message>
        <source>bank conflicts in shared memory</source>
        <translation>共享内存的 bank 冲突</translation>
    </message>
    <message>
        <source>uncoalesced global accesses</source>
        <translation>非合并的全局访问</translation>
    </message>
    <message>
        <source>fp64 work</source>
        <translation>fp64 运算</translation>
    </message>
    <message>
        <source>Nsight Compute no longer warns of %1.</source>
        <translation>Nsight Compute 不再警告%1。</translation>
    </message>
    <message>
        <source>Nsight Compute now warns of %1.</source>
        <translation>Nsight Compute 现在警告%1。</translation>
    </message>
    <message>
        <source>Both are near the limit of DRAM, at %1 and %2 of its peak.</source>
        <translation>两者都接近 DRAM 的极限，分别为峰值的 %1 和 %2。</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>消失</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 个百分点</translation>
    </message>
    <message>
        <source>Shared-memory bank conflicts</source>
        <translation>共享内存 bank 冲突</translation>
    </message>
    <message>
        <source>Uncoalesced global accesses, in excess sectors</source>
        <translation>非合并全局访问（多余扇区）</translation>
    </message>
    <message>
        <source>Local-memory traffic, in sectors</source>
        <translation>局部内存流量（扇区）</translation>
    </message>
    <message>
        <source>fp64 pipe busy</source>
        <translation>fp64 流水线忙碌</translation>
    </message>
    <message>
        <source>Tensor cores busy</source>
        <translation>张量核心忙碌</translation>
    </message>
    <message>
        <source>Active threads a warp</source>
        <translation>每个线程束的活跃线程</translation>
    </message>
    <message>
        <source>DRAM throughput</source>
        <translation>DRAM 吞吐</translation>
    </message>
    <message>
        <source>Memory throughput</source>
        <translation>内存吞吐</translation>
    </message>
    <message>
        <source>Compute throughput</source>
        <translation>计算吞吐</translation>
    </message>
    <message>
        <source>Bytes to and from DRAM</source>
        <translation>DRAM 读写字节</translation>
    </message>
    <message>
        <source>Instructions executed</source>
        <translation>已执行指令</translation>
    </message>
    <message>
        <source>L1 hit rate</source>
        <translation>L1 命中率</translation>
    </message>
    <message>
        <source>L2 hit rate</source>
        <translation>L2 命中率</translation>
    </message>
    <message>
        <source>Occupancy, achieved</source>
        <translation>实际占用率</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>Spills a thread</source>
        <translation>每线程溢出</translation>
    </message>
    <message>
        <source>Stack a thread</source>
        <translation>每线程栈</translation>
    </message>
    <message>
        <source>Tensor-core instructions</source>
        <translation>张量核心指令</translation>
    </message>
    <message>
        <source>fp64 instructions</source>
        <translation>fp64 指令</translation>
    </message>
    <message>
        <source>Asynchronous copies</source>
        <translation>异步复制</translation>
    </message>
    <message>
        <source>Widest global load</source>
        <translation>最宽的全局加载</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Threads a block</source>
        <translation>每块线程数</translation>
    </message>
    <message>
        <source>Shared memory a block</source>
        <translation>每块共享内存</translation>
    </message>
    <message>
        <source>Registers a thread</source>
        <translation>每线程寄存器</translation>
    </message>
    <message>
        <source>Occupancy, in theory</source>
        <translation>理论占用率</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 位</translation>
    </message>
    <message>
        <source>used</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>%1 cycles</source>
        <translation>%1 个周期</translation>
    </message>
    <message>
        <source>loads from global or local memory</source>
        <translation>全局或局部内存的加载</translation>
    </message>
    <message>
        <source>shared memory or special functions</source>
        <translation>共享内存或特殊函数</translation>
    </message>
    <message>
        <source>the queue to global memory</source>
        <translation>通往全局内存的队列</translation>
    </message>
    <message>
        <source>the queue to the texture and fp64 units</source>
        <translation>通往纹理和 fp64 单元的队列</translation>
    </message>
    <message>
        <source>a busy arithmetic pipe</source>
        <translation>忙碌的运算流水线</translation>
    </message>
    <message>
        <source>a barrier</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>a memory fence</source>
        <translation>内存栅栏</translation>
    </message>
    <message>
        <source>an earlier result</source>
        <translation>先前的结果</translation>
    </message>
    <message>
        <source>another warp&apos;s turn</source>
        <translation>其他线程束的轮次</translation>
    </message>
    <message>
        <source>the next instruction</source>
        <translation>下一条指令</translation>
    </message>
    <message>
        <source>a branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>its stores, before it exits</source>
        <translation>退出前的写入</translation>
    </message>
    <message>
        <source>constants</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>tensor cores</source>
        <translation>张量核心</translation>
    </message>
    <message>
        <source>%1, limited by registers</source>
        <translation>%1，受寄存器限制</translation>
    </message>
    <message>
        <source>%1, limited by shared memory</source>
        <translation>%1，受共享内存限制</translation>
    </message>
    <message>
        <source>%1, limited by the block&apos;s size</source>
        <translation>%1，受块大小限制</translation>
    </message>
    <message>
        <source>%1, limited by the number of blocks</source>
        <translation>%1，受块数限制</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>等待%1</translation>
    </message>
    <message>
        <source>only registers or addresses differ</source>
        <translation>仅寄存器或地址不同</translation>
    </message>
    <message>
        <source>They were compiled for different architectures: %1 and %2.</source>
        <translation>两者为不同的架构编译：%1 和 %2。</translation>
    </message>
    <message>
        <source>They were profiled on different GPUs: %1 and %2.</source>
        <translation>两者在不同的 GPU 上分析：%1 和 %2。</translation>
    </message>
    <message>
        <source>%1 has no counters yet, so none are compared.</source>
        <translation>%1 还没有计数器，因此不比较计数器。</translation>
    </message>
    <message>
        <source>The report&apos;s instructions are missing: %1</source>
        <translation>缺少报告中的指令：%1</translation>
    </message>
    <message>
        <source>%1 has no kernel like this one.</source>
        <translation>%1 没有与此对应的内核。</translation>
    </message>
    <message>
        <source>The number of kernels went from %1 to %2.</source>
        <translation>内核数量从 %1 变为 %2。</translation>
    </message>
    <message>
        <source>%1, as launched</source>
        <translation>%1，来自实际启动</translation>
    </message>
    <message>
        <source>%1, as given</source>
        <translation>%1，按指定</translation>
    </message>
    <message>
        <source>unknown, as this build has no cuda_occupancy.h that knows %1</source>
        <translation>未知：此构建没有支持 %1 的 cuda_occupancy.h</translation>
    </message>
    <message>
        <source>%1 static, and %2 dynamic</source>
        <translation>静态 %1，动态 %2</translation>
    </message>
    <message>
        <source>some</source>
        <translation>若干</translation>
    </message>
    <message>
        <source>%1, if it has no dynamic shared memory</source>
        <translation>%1（假定没有动态共享内存）</translation>
    </message>
    <message>
        <source>Occupancy, as PyTorch estimates it</source>
        <translation>PyTorch 估计的占用率</translation>
    </message>
    <message>
        <source>the whole call: %1 the floor&apos;s %2</source>
        <translation>整个调用：下限 %2 的 %1</translation>
    </message>
    <message>
        <source>%1 the floor&apos;s %2</source>
        <translation>下限 %2 的 %1</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Global loads</source>
        <translation>全局加载</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Speed of light: compute</source>
        <translation>光速占比：计算</translation>
    </message>
    <message>
        <source>of the busiest unit&apos;s peak</source>
        <translation>相对最忙单元的峰值</translation>
    </message>
    <message>
        <source>Speed of light: memory</source>
        <translation>光速占比：内存</translation>
    </message>
    <message>
        <source>DRAM alone: %1</source>
        <translation>仅 DRAM：%1</translation>
    </message>
    <message>
        <source>of %1 in theory</source>
        <translation>理论值 %1</translation>
    </message>
    <message>
        <source>Warps wait for</source>
        <translation>线程束等待</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s advice, with its estimate</source>
        <translation>NVIDIA 的建议及其估计</translation>
    </message>
    <message>
        <source>No estimate</source>
        <translation>无估计</translation>
    </message>
    <message>
        <source>Up to %1 less time</source>
        <translation>时间至多减少 %1</translation>
    </message>
    <message>
        <source>means of %1 launches</source>
        <translation>%1 次启动的平均值</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>the last save</source>
        <translation>上次保存</translation>
    </message>
    <message>
        <source>same machine code</source>
        <translation>机器码相同</translation>
    </message>
    <message>
        <source>It has no kernel. A template is compiled only where it is used.</source>
        <translation>其中没有内核。模板只在被使用时才会编译。</translation>
    </message>
    <message>
        <source>It has no kernel for %1.</source>
        <translation>其中没有 %1 的内核。</translation>
    </message>
    <message>
        <source>It is no file that can be read.</source>
        <translation>这不是可读取的文件。</translation>
    </message>
    <message>
        <source>It has no kernel.</source>
        <translation>其中没有内核。</translation>
    </message>
    <message>
        <source>This was compiled just now, and may differ from what was timed.</source>
        <translation>这是刚刚编译的，可能与计时的代码不同。</translation>
    </message>
    <message>
        <source>Its profile has only times.</source>
        <translation>它的分析文件只有时间。</translation>
    </message>
    <message>
        <source>The library has no machine code for this version. Triton and PyTorch compile kernels only in a run on a GPU.</source>
        <translation>库中没有此版本的机器码。Triton 和 PyTorch 只在 GPU 上运行时才编译内核。</translation>
    </message>
    <message>
        <source>These are the kernels that KernelScope generates for this workload in the %1 schedule. They are not a report&apos;s code, and leave out libraries&apos; calls.</source>
        <translation>这些是 KernelScope 以 %1 调度为此工作负载生成的内核。它们不是报告中的代码，也不含库调用。</translation>
    </message>
    <message>
        <source>No kernel&apos;s name has &quot;%1&quot; in it.</source>
        <translation>没有内核的名称含有“%1”。</translation>
    </message>
    <message>
        <source>The problem has been edited since this version ran. Rerun the version, and profile that.</source>
        <translation>此版本运行后问题已被修改。请复测该版本后再分析。</translation>
    </message>
    <message>
        <source>The file of this version&apos;s problem is unknown.</source>
        <translation>此版本的问题文件未知。</translation>
    </message>
    <message>
        <source>Only a version of a candidate in the library can be profiled.</source>
        <translation>只能分析库中候选的版本。</translation>
    </message>
    <message>
        <source>Only a version that passed its check is profiled.</source>
        <translation>只分析通过检查的版本。</translation>
    </message>
    <message>
        <source>Machine Code and Co&amp;unters</source>
        <translation>机器码和计数器(&amp;U)</translation>
    </message>
    <message>
        <source>Each thread&apos;s stack grew from %1 to %2. It lies in local memory, and not in registers.</source>
        <translation>每个线程的栈从 %1 增至 %2。它位于局部内存而非寄存器中。</translation>
    </message>
    <message>
        <source>%1, from its launch bounds</source>
        <translation>%1，来自启动上限</translation>
    </message>
    <message>
        <source>These kernels have over 4 million instructions. Choose one architecture, or kernels by name.</source>
        <translation>这些内核的指令超过 400 万条。请选择一个架构，或按名称选择内核。</translation>
    </message>
    <message>
        <source>This ncu cannot show instructions for %1. An older one can.</source>
        <translation>此 ncu 无法显示 %1 的指令，较旧的版本可以。</translation>
    </message>
    <message>
        <source>%1 of the stalls are here, and %2 of those wait for %3.</source>
        <translation>%1 的停顿在此处，其中 %2 在等待%3。</translation>
    </message>
    <message>
        <source>%1 has its own launch, so --block and --shared do not apply to it.</source>
        <translation>%1 有自己的启动配置，因此 --block 和 --shared 对它不适用。</translation>
    </message>
    <message>
        <source>Shows what the compiler made of each kernel: its resources, occupancy and instructions. FILE is a .cu, .cubin or .ptx file, a library that holds kernels, or a profile of one kernel. It needs no GPU, and runs none of the code.</source>
        <translation>显示编译器为每个内核生成的结果：资源、占用率和指令。FILE 是 .cu、.cubin 或 .ptx 文件、包含内核的库，或单个内核的剖析文件。它不需要 GPU，也不运行其中的代码。</translation>
    </message>
    <message>
        <source>the GPUs may differ</source>
        <translation>GPU 可能不同</translation>
    </message>
    <message>
        <source>the queue to shared memory and special units</source>
        <translation>通往共享内存和特殊单元的队列</translation>
    </message>
    <message>
        <source>unknown without the block&apos;s size, from a launch, __launch_bounds__ or inspect --block</source>
        <translation>未知：需要来自启动、__launch_bounds__ 或 inspect --block 的线程块大小</translation>
    </message>
    <message>
        <source>unknown without the dynamic shared memory, from a launch or inspect --shared</source>
        <translation>未知：需要来自启动或 inspect --shared 的动态共享内存大小</translation>
    </message>
    <message>
        <source>%1, and more with each nested call</source>
        <translation>%1，每层嵌套调用还会增加</translation>
    </message>
    <message>
        <source>Share of cycles</source>
        <translation>周期占比</translation>
    </message>
    <message>
        <source>Local speedup of %1</source>
        <translation>局部加速 %1</translation>
    </message>
    <message>
        <source>%1, so it cannot be launched</source>
        <translation>%1，因此无法启动</translation>
    </message>
</context>
<context>
    <name>ks::CaseChooser</name>
    <message>
        <source>Cases to rerun</source>
        <translation>要复测的用例</translation>
    </message>
    <message>
        <source>Tick the cases to rerun. Only the whole score gets a verdict.</source>
        <translation>勾选要复测的用例。只有完整得分才会得到结论。</translation>
    </message>
    <message>
        <source>Scored cases</source>
        <translation>计分用例</translation>
    </message>
    <message>
        <source>%1 of %2 cases</source>
        <translation>%2 个用例中的 %1 个</translation>
    </message>
</context>
<context>
    <name>ks::ChartPane</name>
    <message>
        <source>What the chart shows</source>
        <translation>图表显示的内容</translation>
    </message>
    <message>
        <source>Kind of chart</source>
        <translation>图表类型</translation>
    </message>
    <message>
        <source>Select a run to see its chart.</source>
        <translation>选择一个运行以查看其图表。</translation>
    </message>
</context>
<context>
    <name>ks::CodePanes</name>
    <message>
        <source>SASS or PTX</source>
        <translation>SASS 或 PTX</translation>
    </message>
    <message>
        <source>Source</source>
        <comment>code</comment>
        <translation>源代码</translation>
    </message>
    <message>
        <source>Machine code</source>
        <translation>机器码</translation>
    </message>
    <message>
        <source>none was kept</source>
        <translation>未保存</translation>
    </message>
</context>
<context>
    <name>ks::ComparePage</name>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>Kind of chart</source>
        <translation>图表类型</translation>
    </message>
    <message>
        <source>Two sets</source>
        <translation>两个集合</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Mark two to eight runs in a list, and press Compare.</source>
        <translation>在列表中标记二至八个运行，然后按“比较”。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Compare: %1</source>
        <translation>比较：%1</translation>
    </message>
    <message>
        <source>The same for all (%1)</source>
        <translation>全部相同（%1）</translation>
    </message>
    <message>
        <source>Baseline: %1</source>
        <translation>基线：%1</translation>
    </message>
    <message>
        <source>Runs against one baseline</source>
        <translation>各运行对比同一基线</translation>
    </message>
</context>
<context>
    <name>ks::DeviceBox</name>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>CPU (no GPU found)</source>
        <translation>CPU（未找到 GPU）</translation>
    </message>
    <message>
        <source>Add a machine…</source>
        <translation>添加机器…</translation>
    </message>
</context>
<context>
    <name>ks::DiagnosticModel</name>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
</context>
<context>
    <name>ks::FacetPane</name>
    <message>
        <source>Facets</source>
        <translation>分面</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>包含</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Rerun engine</source>
        <translation>复测引擎</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Source</source>
        <comment>of the data</comment>
        <translation>来源</translation>
    </message>
    <message>
        <source>fewer</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>%1 more…</source>
        <translation>另外 %1 个…</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
</context>
<context>
    <name>ks::FetchDialog</name>
    <message>
        <source>Get Public Data</source>
        <translation>获取公开数据</translation>
    </message>
    <message>
        <source>KernelIndex&apos;s catalog</source>
        <translation>KernelIndex 的目录</translation>
    </message>
    <message>
        <source>The current export, checked against its size and SHA-256. Each of its sources has its own terms, which the Overview lists.</source>
        <translation>当前导出，会核对其大小和 SHA-256。每个来源各有条款，列于“概览”中。</translation>
    </message>
    <message>
        <source>KernelBench&apos;s baseline timings</source>
        <translation>KernelBench 的基线计时</translation>
    </message>
    <message>
        <source>1,000 timings of 250 problems on two H100 hosts, under the MIT licence.</source>
        <translation>两台 H100 主机上 250 个问题的 1,000 条计时，采用 MIT 许可证。</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Address of %1</source>
        <translation>%1 的地址</translation>
    </message>
    <message>
        <source>Leave it empty, or give the address of a mirror</source>
        <translation>留空，或填写镜像地址</translation>
    </message>
    <message>
        <source>Not downloaded yet.</source>
        <translation>尚未下载。</translation>
    </message>
    <message>
        <source>Your copy is from %1.</source>
        <translation>你的副本日期为 %1。</translation>
    </message>
    <message>
        <source>Downloading…</source>
        <translation>正在下载…</translation>
    </message>
    <message>
        <source>The copy from before is kept.</source>
        <translation>已保留之前的副本。</translation>
    </message>
    <message>
        <source>The download was cancelled.</source>
        <translation>下载已取消。</translation>
    </message>
    <message>
        <source>The problems of %1</source>
        <translation>%1 的题目</translation>
    </message>
    <message>
        <source>For replays: %1 at %2. Terms: %3.</source>
        <translation>用于重放：%1（%2）。条款：%3。</translation>
    </message>
    <message>
        <source>For replays, if you have none. It takes several gigabytes and many minutes.</source>
        <translation>没有时用于重放。需要数 GB 空间和很多分钟。</translation>
    </message>
    <message>
        <source>A Python environment with PyTorch for ROCm</source>
        <translation>带有 ROCm 版 PyTorch 的 Python 环境</translation>
    </message>
    <message>
        <source>A Python environment with PyTorch, Triton and nvcc</source>
        <translation>带有 PyTorch、Triton 和 nvcc 的 Python 环境</translation>
    </message>
    <message>
        <source>Packages for the Python environment</source>
        <translation>Python 环境的软件包</translation>
    </message>
</context>
<context>
    <name>ks::Fold</name>
    <message>
        <source>Hide: %1</source>
        <translation>隐藏：%1</translation>
    </message>
    <message>
        <source>Show: %1</source>
        <translation>显示：%1</translation>
    </message>
</context>
<context>
    <name>ks::GroupPage</name>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Which entries are listed</source>
        <translation>列出哪些条目</translation>
    </message>
    <message>
        <source>All entries</source>
        <translation>全部条目</translation>
    </message>
    <message>
        <source>Best of each author</source>
        <translation>每位作者的最优</translation>
    </message>
    <message>
        <source>Ranked runs of the group</source>
        <translation>本组已排名的运行</translation>
    </message>
    <message>
        <source>No entry of this group is by the authors that the search names.</source>
        <translation>此组中没有所搜索作者的条目。</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排查看</translation>
    </message>
    <message>
        <source>Export the Ranking</source>
        <translation>导出排名</translation>
    </message>
</context>
<context>
    <name>ks::HistoryModel</name>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>Press Enter, or double-click, to compare the runs on both sides of it</source>
        <translation>按回车或双击可比较其前后的运行</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>慢 %1</translation>
    </message>
</context>
<context>
    <name>ks::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Changes by commit or day</source>
        <translation>按提交或日期分组的变化</translation>
    </message>
    <message>
        <source>No workload was measured twice with the same implementation and GPU.
Open a folder of dated results, or rerun a kernel of yours after each edit.</source>
        <translation>没有任何工作负载用同一实现和 GPU 测量过两次。
请打开含有带日期结果的文件夹，或在每次修改后复测你的内核。</translation>
    </message>
    <message>
        <source>Compare Across the Change</source>
        <translation>比较变化前后</translation>
    </message>
    <message>
        <source>This row has no change to compare across.</source>
        <translation>此行没有可比较的变化。</translation>
    </message>
    <message>
        <source>These are the two runs around the change. Over all its runs, the level became %1.</source>
        <translation>这是变化前后的两个运行。就全部运行而言，整体水平%1。</translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>导出历史</translation>
    </message>
    <message>
        <source>%1 must end in .csv.</source>
        <translation>%1 必须以 .csv 结尾。</translation>
    </message>
</context>
<context>
    <name>ks::InsightView</name>
    <message>
        <source>The kernel that is shown</source>
        <translation>显示的内核</translation>
    </message>
    <message>
        <source>Resources and instruction mix</source>
        <translation>资源和指令构成</translation>
    </message>
    <message>
        <source>Search the metrics</source>
        <translation>搜索指标</translation>
    </message>
    <message>
        <source>The profiler&apos;s metrics</source>
        <translation>分析器的指标</translation>
    </message>
    <message>
        <source>No metric has these words in its name.</source>
        <translation>没有指标的名称含有这些词。</translation>
    </message>
    <message>
        <source>Reading the source and the instructions from the report…</source>
        <translation>正在从报告读取源代码和指令…</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Counters of %1</source>
        <translation>%1 的计数器</translation>
    </message>
    <message>
        <source>More advice (%1)</source>
        <translation>更多建议（%1）</translation>
    </message>
    <message>
        <source>All metrics (%1)</source>
        <translation>全部指标（%1）</translation>
    </message>
</context>
<context>
    <name>ks::InspectPage</name>
    <message>
        <source>Architecture</source>
        <translation>架构</translation>
    </message>
    <message>
        <source>Default architecture</source>
        <translation>默认架构</translation>
    </message>
    <message>
        <source>Compiling and disassembling…</source>
        <translation>正在编译和反汇编…</translation>
    </message>
    <message>
        <source>%1 under the profiler</source>
        <translation>分析器下 %1</translation>
    </message>
    <message>
        <source>Machine code and counters</source>
        <translation>机器码和计数器</translation>
    </message>
    <message>
        <source>Select a run, or choose Inspect a File in the File menu.</source>
        <translation>请选择一条记录，或在“文件”菜单中选择“检视文件”。</translation>
    </message>
</context>
<context>
    <name>ks::KernelPage</name>
    <message>
        <source>Watch</source>
        <translation>监视</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>The version that it is set against</source>
        <translation>用于对比的版本</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Open in editor</source>
        <translation>在编辑器中打开</translation>
    </message>
    <message>
        <source>The desktop has no editor for %1.</source>
        <translation>桌面没有可打开 %1 的编辑器。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Restore This Version</source>
        <translation>恢复此版本</translation>
    </message>
    <message>
        <source>Measure torch.compile</source>
        <translation>测量 torch.compile</translation>
    </message>
    <message>
        <source>Set It Against the Report</source>
        <translation>与报告对比</translation>
    </message>
    <message>
        <source>Show the Nearest Published Run</source>
        <translation>显示最接近的已发布运行</translation>
    </message>
    <message>
        <source>Remove the Kernel…</source>
        <translation>移除内核…</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Rerun your kernel whenever one of its files is saved</source>
        <translation>每当保存其任一文件时复测你的内核</translation>
    </message>
    <message>
        <source>Plan and check</source>
        <translation>计划与检查</translation>
    </message>
    <message>
        <source>Kernels launched</source>
        <translation>启动的内核</translation>
    </message>
    <message>
        <source>The version&apos;s result</source>
        <translation>该版本的结果</translation>
    </message>
    <message>
        <source>Kernels launched (%1)</source>
        <translation>启动的内核（%1）</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>对比 %1</translation>
    </message>
    <message>
        <source>What the compiler said</source>
        <translation>编译器输出</translation>
    </message>
    <message>
        <source>Remove the Kernel</source>
        <translation>移除内核</translation>
    </message>
    <message>
        <source>Delete all versions of %1 from the library for good? Your files stay as they are.</source>
        <translation>要从库中永久删除 %1 的所有版本吗？你的文件保持不变。</translation>
    </message>
    <message>
        <source>Export the Versions</source>
        <translation>导出版本</translation>
    </message>
    <message>
        <source>Open the Problem in Editor</source>
        <translation>在编辑器中打开问题</translation>
    </message>
    <message>
        <source>Start Again From the Problem</source>
        <translation>从问题重新开始</translation>
    </message>
    <message>
        <source>The profile was cancelled, as a rerun began.</source>
        <translation>复测已开始，因此分析被取消。</translation>
    </message>
    <message>
        <source>Run this version once under Nsight Compute, and keep its counters</source>
        <translation>在 Nsight Compute 下运行此版本一次，并保存其计数器</translation>
    </message>
    <message>
        <source>Profiling on %1…</source>
        <translation>正在 %1 上分析…</translation>
    </message>
    <message>
        <source>Cancel profile</source>
        <translation>取消分析</translation>
    </message>
    <message>
        <source>Profile</source>
        <comment>verb</comment>
        <translation>分析</translation>
    </message>
</context>
<context>
    <name>ks::Launcher</name>
    <message>
        <source>Add a machine…</source>
        <translation>添加机器…</translation>
    </message>
    <message>
        <source>Progress of the rerun</source>
        <translation>复测进度</translation>
    </message>
    <message>
        <source>Rerun</source>
        <translation>复测</translation>
    </message>
    <message>
        <source>Run on CPU</source>
        <translation>在 CPU 上运行</translation>
    </message>
    <message>
        <source>Shrink to fit</source>
        <translation>缩小以适应</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Get the Problems…</source>
        <translation>获取题目…</translation>
    </message>
    <message>
        <source>Get Python…</source>
        <translation>获取 Python…</translation>
    </message>
    <message>
        <source>Get Packages…</source>
        <translation>获取软件包…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>This is the rerun of another run: %1.</source>
        <translation>这是另一次运行的复测：%1。</translation>
    </message>
    <message>
        <source>This run cannot be rerun.</source>
        <translation>此运行无法复测。</translation>
    </message>
    <message>
        <source>The queue is using this device, and two runs would disturb each other.</source>
        <translation>队列正在使用此设备，两次运行会相互干扰。</translation>
    </message>
    <message>
        <source>Something is missing for this rerun.</source>
        <translation>此复测还缺少一些东西。</translation>
    </message>
    <message>
        <source>This workload does not fit in the free memory. A smaller one gets no verdict.</source>
        <translation>此工作负载超出可用内存。缩小后不会给出结论。</translation>
    </message>
    <message>
        <source>No GPU was found here. Run it on the CPU, or add a machine that has one.</source>
        <translation>本机未找到 GPU。可以在 CPU 上运行，或添加一台有 GPU 的机器。</translation>
    </message>
    <message>
        <source>Ready to run on %1.</source>
        <translation>可以在 %1 上运行。</translation>
    </message>
    <message>
        <source>It does not fit in the free memory.</source>
        <translation>空闲内存不足。</translation>
    </message>
    <message>
        <source>It runs code that other people wrote. You will see where that comes from, and be asked first.</source>
        <translation>这会运行他人编写的代码。你会先看到其来源，并被询问。</translation>
    </message>
    <message>
        <source>Sizes still to come: %1.</source>
        <translation>尚余尺寸：%1 个。</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>编译</translation>
    </message>
    <message>
        <source>Without a GPU, a .cu file can be compiled, and no more.</source>
        <translation>没有 GPU 时，.cu 文件只能编译。</translation>
    </message>
</context>
<context>
    <name>ks::LoadStatus</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Reading, and recomputing digests…</source>
        <translation>正在读取并重新计算摘要值…</translation>
    </message>
    <message>
        <source>A sample of %1 runs from KernelBench&apos;s baseline timings (MIT licence)</source>
        <translation>示例：KernelBench 基线计时中的 %1 个运行（MIT 许可证）</translation>
    </message>
    <message>
        <source>every digest checked</source>
        <translation>所有摘要均已校验</translation>
    </message>
    <message>
        <source>%1 with digests that do not match</source>
        <translation>%1 个的摘要不匹配</translation>
    </message>
    <message>
        <source>1 run</source>
        <translation>1 个运行</translation>
    </message>
    <message>
        <source>%1 runs</source>
        <translation>%1 个运行</translation>
    </message>
    <message>
        <source>Serving runs, not shown: %1</source>
        <translation>未显示的推理服务运行：%1</translation>
    </message>
    <message>
        <source>Unrelated files, passed over: %1</source>
        <translation>已跳过的无关文件：%1</translation>
    </message>
</context>
<context>
    <name>ks::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open Re&amp;cent</source>
        <translation>最近打开(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>重新加载(&amp;R)</translation>
    </message>
    <message>
        <source>Close &amp;All</source>
        <translation>全部关闭(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Open a Folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Open Files</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Export Se&amp;lection…</source>
        <translation>导出所选(&amp;L)…</translation>
    </message>
    <message>
        <source>Export the Selection</source>
        <translation>导出所选运行</translation>
    </message>
    <message>
        <source>&amp;Get Public Data…</source>
        <translation>获取公开数据(&amp;G)…</translation>
    </message>
    <message>
        <source>Open From Cli&amp;pboard</source>
        <translation>从剪贴板打开(&amp;P)</translation>
    </message>
    <message>
        <source>Le&amp;vel of Evaluations…</source>
        <translation>评估的级别(&amp;V)…</translation>
    </message>
    <message>
        <source>Level of Evaluations</source>
        <translation>评估的级别</translation>
    </message>
    <message>
        <source>A KernelBench evaluation does not state its level.
Give it here, or 0 to go by each file&apos;s folder.</source>
        <translation>KernelBench 评估不注明其级别。
请在此填写，或填 0 以按各文件的文件夹判断。</translation>
    </message>
    <message>
        <source>Prec&amp;ision of KernelBench Files…</source>
        <translation>KernelBench 文件的精度(&amp;I)…</translation>
    </message>
    <message>
        <source>Precision of KernelBench Files</source>
        <translation>KernelBench 文件的精度</translation>
    </message>
    <message>
        <source>Your own timing files do not state their precision.
Give it here.</source>
        <translation>您自己的计时文件未注明精度。
请在此指定。</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>I&amp;nspect a File…</source>
        <translation>检视文件(&amp;N)…</translation>
    </message>
    <message>
        <source>Inspect a File</source>
        <translation>检视文件</translation>
    </message>
</context>
<context>
    <name>ks::ManifestPane</name>
    <message>
        <source>Manifests of the selected run</source>
        <translation>所选运行的清单</translation>
    </message>
</context>
<context>
    <name>ks::ManualWindow</name>
    <message>
        <source>Manual of KernelScope %1</source>
        <translation>KernelScope %1 手册（英文）</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
</context>
<context>
    <name>ks::MessagesPage</name>
    <message>
        <source>Messages about the open files</source>
        <translation>有关已打开文件的消息</translation>
    </message>
    <message>
        <source>Every file was read without a fault.</source>
        <translation>所有文件均已正常读取。</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
</context>
<context>
    <name>ks::MethodBox</name>
    <message>
        <source>What is run</source>
        <translation>运行内容</translation>
    </message>
    <message>
        <source>Closest to the reported code</source>
        <translation>最接近报告的代码</translation>
    </message>
    <message>
        <source>Our unfused kernels</source>
        <translation>我们的未融合内核</translation>
    </message>
    <message>
        <source>Our fused kernels</source>
        <translation>我们的融合内核</translation>
    </message>
    <message>
        <source>The problem&apos;s reference</source>
        <translation>题目的参考实现</translation>
    </message>
    <message>
        <source>Unfused repeats PyTorch eager operator by operator, and tests the report.
Fused is our fastest version, and shows how much is left.
PyTorch runs the very implementation that was reported.
Reference runs the problem&apos;s own code.</source>
        <translation>未融合逐个算子重复 PyTorch eager，用来检验报告。
融合是我们最快的版本，显示还有多少余地。
PyTorch 运行所报告的同一实现。
参考实现运行题目自己的代码。</translation>
    </message>
</context>
<context>
    <name>ks::MetricModel</name>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 个百分点</translation>
    </message>
</context>
<context>
    <name>ks::NewKernelDialog</name>
    <message>
        <source>Solves</source>
        <translation>解决</translation>
    </message>
    <message>
        <source>A problem of mine</source>
        <translation>我自己的问题</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>New Kernel</source>
        <translation>新建内核</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Python or a recipe</source>
        <translation>Python 或配方</translation>
    </message>
    <message>
        <source>A Python file, a .recipe file or the name of a recipe</source>
        <translation>Python 文件、.recipe 文件或配方名称</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>CUDA or Python</source>
        <translation>CUDA 或 Python</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>The problem&apos;s file is written too, with an example to edit.</source>
        <translation>同时会写出问题文件，其中有一个可供编辑的示例。</translation>
    </message>
    <message>
        <source>The kernel&apos;s file exists, and is taken as it is.</source>
        <translation>内核文件已存在，将按原样使用。</translation>
    </message>
    <message>
        <source>Each save will run the kernel, with your rights.</source>
        <translation>每次保存都会以你的权限运行该内核。</translation>
    </message>
</context>
<context>
    <name>ks::OfferBar</name>
    <message>
        <source>Nothing was timed at this shape. The nearest are:</source>
        <translation>此形状没有任何计时。最接近的是：</translation>
    </message>
</context>
<context>
    <name>ks::OperationModel</name>
    <message>
        <source>The GPU with the most runs, which the rest of the row is about, and how many others there are</source>
        <translation>运行最多的 GPU（本行其余各列都针对它），以及另外还有几种</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>领先者</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>rank %1: %2</source>
        <translation>第 %1 名：%2</translation>
    </message>
    <message>
        <source>Those that the search finds, on all GPUs</source>
        <translation>搜索到的运行，含所有 GPU</translation>
    </message>
    <message>
        <source>not ranked: %1</source>
        <translation>未排名：%1</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>最优耗时</translation>
    </message>
    <message>
        <source>The best of the runs that the search finds. Several shapes give a range</source>
        <translation>搜索结果中的最优者。多个形状时给出范围</translation>
    </message>
    <message>
        <source>An estimate: the floor over the best time. Several shapes give their median</source>
        <translation>估算值：下限除以最优耗时。多个形状时给出中位数</translation>
    </message>
    <message>
        <source>Field, 1× to 10×</source>
        <translation>分布 1× 至 10×</translation>
    </message>
    <message>
        <source>How far the runs are behind the best of their shape, on a log scale</source>
        <translation>各运行落后于同形状最优者的程度（对数刻度）</translation>
    </message>
    <message>
        <source>With several shapes, the one that leads the most</source>
        <translation>多个形状时，为领先次数最多者</translation>
    </message>
    <message>
        <source>%1 shapes</source>
        <translation>%1 个形状</translation>
    </message>
    <message>
        <source>%1 of %2 within 12% of the best</source>
        <translation>%2 个中有 %1 个与最优者相差 12% 以内</translation>
    </message>
    <message>
        <source>not timed at this size</source>
        <translation>此规模下未计时</translation>
    </message>
</context>
<context>
    <name>ks::OperationsPage</name>
    <message>
        <source>Tokens or sequences in a step: m, total_q or batch_size</source>
        <translation>每步的 token 数或序列数：m、total_q 或 batch_size</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>At size %1</source>
        <translation>规模 %1</translation>
    </message>
    <message>
        <source>%1, the slowest call first</source>
        <translation>%1 个，单次调用最慢的在前</translation>
    </message>
    <message>
        <source>%1, by number of runs</source>
        <translation>%1 个，按运行数排序</translation>
    </message>
</context>
<context>
    <name>ks::OptionsCard</name>
    <message>
        <source>Timer</source>
        <translation>计时器</translation>
    </message>
    <message>
        <source>Timer as reported</source>
        <translation>计时器与报告相同</translation>
    </message>
    <message>
        <source>CUDA events</source>
        <translation>CUDA 事件</translation>
    </message>
    <message>
        <source>CUDA graph</source>
        <translation>CUDA 图</translation>
    </message>
    <message>
        <source>Wall clock</source>
        <translation>挂钟时间</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>沙箱</translation>
    </message>
    <message>
        <source>Options of the rerun</source>
        <translation>复测选项</translation>
    </message>
    <message>
        <source>Downloaded code gets no network and none of your files</source>
        <translation>下载的代码没有网络，也看不到你的文件</translation>
    </message>
    <message>
        <source>List kernels</source>
        <translation>列出内核</translation>
    </message>
    <message>
        <source>Other sizes</source>
        <translation>其他尺寸</translation>
    </message>
    <message>
        <source>Such as batch_size=8. A range such as dim=256..4096 doubles that size from run to run, and gives a scaling chart</source>
        <translation>例如 batch_size=8。范围（如 dim=256..4096）会使该尺寸逐次翻倍，并生成扩展性图表</translation>
    </message>
    <message>
        <source>After the timing, list the kernels that it launches</source>
        <translation>计时结束后列出它启动的内核</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Sizes: %1</source>
        <translation>尺寸：%1</translation>
    </message>
    <message>
        <source>Default timer</source>
        <translation>默认计时器</translation>
    </message>
</context>
<context>
    <name>ks::OverviewPage</name>
    <message>
        <source>Overview of the collection</source>
        <translation>数据集概览</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>of everything that is open</source>
        <translation>所有已打开的内容</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>Implementations</source>
        <translation>实现</translation>
    </message>
    <message>
        <source>Manifests checked</source>
        <translation>已检查清单</translation>
    </message>
    <message>
        <source>fast_p: the share of problems that are correct and more than p times faster</source>
        <translation>fast_p：结果正确且加速比超过 p 的问题所占比例</translation>
    </message>
</context>
<context>
    <name>ks::PagePane</name>
    <message>
        <source>Report with charts</source>
        <translation>带图表的报告</translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>全部运行</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Reruns</source>
        <translation>复测</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Export the Runs That Match</source>
        <translation>导出匹配的运行</translation>
    </message>
    <message>
        <source>Manifests</source>
        <translation>清单</translation>
    </message>
    <message>
        <source>KernelIndex submission</source>
        <translation>KernelIndex 提交包</translation>
    </message>
    <message>
        <source>There are no pairs to export.</source>
        <translation>没有可导出的配对。</translation>
    </message>
    <message>
        <source>Export the Pairs</source>
        <translation>导出配对</translation>
    </message>
</context>
<context>
    <name>ks::PairModel</name>
    <message>
        <source>In common</source>
        <translation>共同点</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>Speedup</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>The candidate against the baseline</source>
        <translation>候选对比基线</translation>
    </message>
</context>
<context>
    <name>ks::Pane</name>
    <message>
        <source>Drawing…</source>
        <translation>正在绘制…</translation>
    </message>
</context>
<context>
    <name>ks::PlotPanel</name>
    <message>
        <source>Log Scale</source>
        <translation>对数刻度</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Save Chart…</source>
        <translation>保存图表…</translation>
    </message>
    <message>
        <source>Save Chart</source>
        <translation>保存图表</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Copy Chart</source>
        <translation>复制图表</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>The chart is on the clipboard.</source>
        <translation>图表已复制到剪贴板。</translation>
    </message>
    <message>
        <source>%1 must end in .png, .svg or .pdf.</source>
        <translation>%1 必须以 .png、.svg 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
</context>
<context>
    <name>ks::PreparationDialog</name>
    <message>
        <source>Before the Replay</source>
        <translation>重放之前</translation>
    </message>
    <message>
        <source>What would be run</source>
        <translation>将要运行的内容</translation>
    </message>
    <message>
        <source>Downloading what the replay needs…</source>
        <translation>正在下载重放所需的内容…</translation>
    </message>
    <message>
        <source>Run It</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Problems of %1 are missing, so their runs will be skipped. File ▸ Get Public Data has them.</source>
        <translation>缺少 %1 的题目，相应运行将被跳过。可在 文件 ▸ 获取公开数据 中下载。</translation>
    </message>
    <message>
        <source>This would run code that other people wrote:</source>
        <translation>这将运行他人编写的代码：</translation>
    </message>
</context>
<context>
    <name>ks::QueueDialog</name>
    <message>
        <source>Queue Reruns</source>
        <translation>排队复测</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>The selection (%1)</source>
        <translation>所选（%1）</translation>
    </message>
    <message>
        <source>All that match the search (%1)</source>
        <translation>全部搜索结果（%1）</translation>
    </message>
    <message>
        <source>On</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Time limit for each</source>
        <translation>每项时限</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Kept with each result</source>
        <translation>随每个结果保存</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>No engine knows %1 of these, and those will be skipped.</source>
        <translation>其中 %1 个没有可用的引擎，将被跳过。</translation>
    </message>
    <message>
        <source>Tick where to run.</source>
        <translation>请勾选运行位置。</translation>
    </message>
</context>
<context>
    <name>ks::QueueModel</name>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>On</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>报告值</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Speedup</source>
        <translation>加速比</translation>
    </message>
</context>
<context>
    <name>ks::QueuePage</name>
    <message>
        <source>Queued reruns</source>
        <translation>已排队的复测</translation>
    </message>
    <message>
        <source>A queue reruns the selection, or all that match the search, on one GPU or several.</source>
        <translation>队列可在一个或多个 GPU 上复测所选运行或全部搜索结果。</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Retry Failed</source>
        <translation>重试失败项</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>报告…</translation>
    </message>
    <message>
        <source>Nothing is queued.</source>
        <translation>队列为空。</translation>
    </message>
    <message>
        <source>Export the Queue&apos;s Summary</source>
        <translation>导出队列汇总</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>%1 of %2 done.</source>
        <translation>已完成 %1 / %2。</translation>
    </message>
    <message>
        <source>About %1 left.</source>
        <translation>约剩 %1。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
</context>
<context>
    <name>ks::RankingModel</name>
    <message>
        <source>Entry</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>your rerun: %1</source>
        <translation>你的复测：%1</translation>
    </message>
    <message>
        <source>tied</source>
        <translation>并列</translation>
    </message>
    <message>
        <source>+%1 more</source>
        <translation>另有 %1 个</translation>
    </message>
</context>
<context>
    <name>ks::RerunController</name>
    <message>
        <source>The queue will not outlast a restart. %1</source>
        <translation>重启后队列不会保留。%1</translation>
    </message>
    <message>
        <source>It was saved again, so that run is cancelled.</source>
        <translation>文件再次被保存，该次运行已取消。</translation>
    </message>
</context>
<context>
    <name>ks::RerunListModel</name>
    <message>
        <source>When (UTC)</source>
        <translation>时间（UTC）</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>ks::RerunPage</name>
    <message>
        <source>Which of its reruns is shown</source>
        <translation>显示哪一次复测</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>Kind of chart</source>
        <translation>图表类型</translation>
    </message>
    <message>
        <source>Samples in order</source>
        <translation>按顺序的样本</translation>
    </message>
    <message>
        <source>Rerun</source>
        <translation>复测</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>正在绘制…</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>What the compiler said</source>
        <translation>编译器输出</translation>
    </message>
    <message>
        <source>Kernels launched</source>
        <translation>启动的内核</translation>
    </message>
    <message>
        <source>Plan and check</source>
        <translation>计划与检查</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>The next rerun</source>
        <translation>下一次复测</translation>
    </message>
    <message>
        <source>Kernels launched (%1)</source>
        <translation>启动的内核（%1）</translation>
    </message>
    <message>
        <source>This run has no saved rerun to export.</source>
        <translation>此运行没有可导出的已保存复测。</translation>
    </message>
    <message>
        <source>Export the Rerun</source>
        <translation>导出复测</translation>
    </message>
    <message>
        <source>The rerun was cancelled. These figures are of the one before it.</source>
        <translation>复测已取消。这些数据来自上一次复测。</translation>
    </message>
    <message>
        <source>The rerun was cancelled.</source>
        <translation>复测已取消。</translation>
    </message>
    <message>
        <source>CPU run</source>
        <translation>CPU 运行</translation>
    </message>
</context>
<context>
    <name>ks::RerunSession</name>
    <message>
        <source>Looking for GPUs…</source>
        <translation>正在查找 GPU…</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>没有设备</translation>
    </message>
</context>
<context>
    <name>ks::RerunsPage</name>
    <message>
        <source>Your reruns</source>
        <translation>你的复测</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Your reruns are kept here. Select a published run, and press Rerun.</source>
        <translation>你的复测会保存在这里。请选择一个已发布的运行，然后按“复测”。</translation>
    </message>
    <message>
        <source>No rerun matches the search.</source>
        <translation>没有与搜索匹配的复测。</translation>
    </message>
    <message>
        <source>Reruns</source>
        <translation>复测</translation>
    </message>
    <message>
        <source>%1, the latest first</source>
        <translation>%1 个，最新的在前</translation>
    </message>
    <message>
        <source>Export the Reruns</source>
        <translation>导出复测</translation>
    </message>
</context>
<context>
    <name>ks::RunsPage</name>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Open Its Group</source>
        <translation>打开所在的组</translation>
    </message>
    <message>
        <source>Sorting…</source>
        <translation>正在排序…</translation>
    </message>
    <message>
        <source>Sorted.</source>
        <translation>已排序。</translation>
    </message>
    <message>
        <source>Export the Runs That Match</source>
        <translation>导出匹配的运行</translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>全部运行</translation>
    </message>
    <message>
        <source>No query term stands for this cell.</source>
        <translation>此单元格没有对应的查询条件。</translation>
    </message>
    <message>
        <source>This cell is several terms, and a minus negates only one: %1</source>
        <translation>此单元格对应多个条件，而减号只能否定一个：%1</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Usual Columns</source>
        <translation>常用列</translation>
    </message>
</context>
<context>
    <name>ks::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>补全建议</translation>
    </message>
    <message>
        <source>Search operations, models, GPUs and shapes</source>
        <translation>搜索算子、模型、GPU 和形状</translation>
    </message>
    <message>
        <source>Such as: rmsnorm gpu:h100 latency&lt;20ms
The down arrow lists the keys.</source>
        <translation>例如：rmsnorm gpu:h100 latency&lt;20ms
按向下键可列出关键字。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>runs found, of those loaded</comment>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>ks::SetsPage</name>
    <message>
        <source>What to compare</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>Both times</source>
        <translation>两者的耗时</translation>
    </message>
    <message>
        <source>Speedup</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>Pairs of runs</source>
        <translation>运行配对</translation>
    </message>
    <message>
        <source>The search must find runs of two sets.</source>
        <translation>搜索结果必须包含两个集合的运行。</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>互换</translation>
    </message>
    <message>
        <source>Compare This Pair</source>
        <translation>比较此配对</translation>
    </message>
    <message>
        <source>One profile against another</source>
        <translation>两份性能剖析的对比</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对 %2</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Compare two sets</source>
        <translation>比较两个集合</translation>
    </message>
</context>
<context>
    <name>ks::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>A language model made the German and Chinese translations.</source>
        <translation>德语和中文译文由语言模型生成。</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>How far from 1 a ratio still matches</source>
        <translation>比值偏离 1 多少仍算一致</translation>
    </message>
    <message>
        <source>Reload when an open file changes</source>
        <translation>已打开的文件变化时重新加载</translation>
    </message>
    <message>
        <source>Margin of a verdict</source>
        <translation>结论的容差</translation>
    </message>
</context>
<context>
    <name>ks::ShapesPage</name>
    <message>
        <source>The operation&apos;s shapes and GPUs</source>
        <translation>该算子的形状与 GPU</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>%1 groups</source>
        <translation>%1 个组</translation>
    </message>
    <message>
        <source>Export Each Group&apos;s Best</source>
        <translation>导出各组的最优者</translation>
    </message>
</context>
<context>
    <name>ks::SourceList</name>
    <message>
        <source>profile</source>
        <translation>性能剖析</translation>
    </message>
    <message>
        <source>history</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Show With the Others</source>
        <translation>与其他来源一起显示</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>已显示</translation>
    </message>
    <message>
        <source>Ctrl+click shows it together with the others.</source>
        <translation>Ctrl+单击可与其他来源一起显示。</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>已发布</translation>
    </message>
    <message>
        <source>Get public data…</source>
        <translation>获取公开数据…</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>已打开的文件</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>我的</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩余 %1</translation>
    </message>
</context>
<context>
    <name>ks::SourcePane</name>
    <message>
        <source>no licence stated</source>
        <translation>未声明许可证</translation>
    </message>
    <message>
        <source>Which code is shown</source>
        <translation>显示哪份代码</translation>
    </message>
    <message>
        <source>Its source</source>
        <translation>它的源代码</translation>
    </message>
    <message>
        <source>The problem&apos;s reference</source>
        <translation>题目的参考实现</translation>
    </message>
    <message>
        <source>Against the next best</source>
        <translation>对比次优者</translation>
    </message>
    <message>
        <source>Against the author&apos;s previous entry</source>
        <translation>对比作者的上一次提交</translation>
    </message>
    <message>
        <source>Against the reference</source>
        <translation>对比参考实现</translation>
    </message>
    <message>
        <source>Against the pinned run</source>
        <translation>对比已固定的运行</translation>
    </message>
    <message>
        <source>Source of the selected run</source>
        <translation>所选运行的源代码</translation>
    </message>
    <message>
        <source>Find in the source</source>
        <translation>在源代码中查找</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Next Change</source>
        <translation>下一处改动</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>查找下一个</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>No later run in its ranking has other public source.</source>
        <translation>排名在它之后的运行都没有不同的公开源代码。</translation>
    </message>
    <message>
        <source>Its author has no earlier entry there with other public source.</source>
        <translation>其作者在此没有源代码不同且公开的更早提交。</translation>
    </message>
    <message>
        <source>Pin another run with Compare ▸ Pin as Baseline, and then select this one.</source>
        <translation>先用 比较 ▸ 设为基线 固定另一次运行，再选择这一次。</translation>
    </message>
    <message>
        <source>Select a run to see its source.</source>
        <translation>选择一次运行以查看其源代码。</translation>
    </message>
    <message>
        <source>Downloading…</source>
        <translation>正在下载…</translation>
    </message>
    <message>
        <source>Get the Problems…</source>
        <translation>获取题目…</translation>
    </message>
    <message>
        <source>Download the Source</source>
        <translation>下载源代码</translation>
    </message>
    <message>
        <source>The source has no &quot;%1&quot;.</source>
        <translation>源代码中没有“%1”。</translation>
    </message>
    <message>
        <source>Save the Source</source>
        <translation>保存源代码</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>The source that it is compared with</source>
        <translation>用于比较的源代码</translation>
    </message>
</context>
<context>
    <name>ks::SummaryPane</name>
    <message>
        <source>Summary of the selected run</source>
        <translation>所选运行的摘要</translation>
    </message>
    <message>
        <source>Select a run to see its details.</source>
        <translation>选择一次运行以查看详情。</translation>
    </message>
    <message>
        <source>All details</source>
        <translation>全部详情</translation>
    </message>
    <message>
        <source>Speed of light</source>
        <translation>光速占比</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>估算</translation>
    </message>
    <message>
        <source>Beat it…</source>
        <translation>挑战它…</translation>
    </message>
    <message>
        <source>Shows its source against that of the next in the ranking</source>
        <translation>将其源代码与排名下一位的源代码对比</translation>
    </message>
    <message>
        <source>No GPU was found here, so Rerun offers the CPU or another machine.</source>
        <translation>本机未找到 GPU，因此“复测”会提供 CPU 或其他机器。</translation>
    </message>
    <message>
        <source>Open your rerun ›</source>
        <translation>打开你的复测 ›</translation>
    </message>
    <message>
        <source>Rerun with options ›</source>
        <translation>带选项复测 ›</translation>
    </message>
    <message>
        <source>Source diff</source>
        <translation>源码对比</translation>
    </message>
    <message>
        <source>Counters and resources ›</source>
        <translation>计数器和资源 ›</translation>
    </message>
    <message>
        <source>Machine code ›</source>
        <translation>机器码 ›</translation>
    </message>
    <message>
        <source>Our generated kernels ›</source>
        <translation>我们生成的内核 ›</translation>
    </message>
</context>
<context>
    <name>ks::TargetsDialog</name>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Command prefix</source>
        <translation>命令前缀</translation>
    </message>
    <message>
        <source>ssh gpu-box, or srun --gpus=1</source>
        <translation>ssh gpu-box 或 srun --gpus=1</translation>
    </message>
    <message>
        <source>Runner&apos;s path</source>
        <translation>运行器路径</translation>
    </message>
    <message>
        <source>The same as here</source>
        <translation>与本机相同</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Jobs in flight</source>
        <translation>并行作业数</translation>
    </message>
    <message>
        <source>4 for srun, and else 1</source>
        <translation>srun 为 4，其他为 1</translation>
    </message>
    <message>
        <source>More than one only where a scheduler gives each job its own GPU</source>
        <translation>仅当调度器为每个作业分配独立 GPU 时才可大于 1</translation>
    </message>
    <message>
        <source>Python with PyTorch</source>
        <translation>装有 PyTorch 的 Python</translation>
    </message>
    <message>
        <source>KernelBench checkout</source>
        <translation>KernelBench 检出目录</translation>
    </message>
    <message>
        <source>The PyTorch engine runs code from it</source>
        <translation>PyTorch 引擎会运行其中的代码</translation>
    </message>
    <message>
        <source>Asking the runner for its devices…</source>
        <translation>正在向运行器查询设备…</translation>
    </message>
    <message>
        <source>The runner answers, and has: %1.</source>
        <translation>运行器已应答，设备：%1。</translation>
    </message>
    <message>
        <source>Each machine needs a name of its own.</source>
        <translation>每台机器都需要唯一的名称。</translation>
    </message>
    <message>
        <source>Found by itself</source>
        <translation>自动查找</translation>
    </message>
</context>
<context>
    <name>ks::VersionList</name>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
</context>
<context>
    <name>ks::Welcome</name>
    <message>
        <source>Get the catalog</source>
        <translation>获取目录</translation>
    </message>
    <message>
        <source>Browse what is published</source>
        <translation>浏览已发布的结果</translation>
    </message>
    <message>
        <source>Below is a small sample. KernelIndex&apos;s catalog has thousands of runs.</source>
        <translation>下面是一个小示例。KernelIndex 的目录中有数千个运行。</translation>
    </message>
    <message>
        <source>Open your own results</source>
        <translation>打开你自己的结果</translation>
    </message>
    <message>
        <source>Drop a benchmark&apos;s output, a profile or a folder of nightlies here.</source>
        <translation>把基准测试的输出、性能剖析文件或每夜结果的文件夹拖到这里。</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Time the selected run on your GPU, to see whether its report holds.</source>
        <translation>在你的 GPU 上为所选运行计时，看看报告是否成立。</translation>
    </message>
    <message>
        <source>Rerun</source>
        <translation>复测</translation>
    </message>
    <message>
        <source>Beat it…</source>
        <translation>挑战它…</translation>
    </message>
</context>
<context>
    <name>ks::Workbench</name>
    <message>
        <source>The selected run</source>
        <translation>所选运行</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Source</source>
        <comment>code</comment>
        <translation>源代码</translation>
    </message>
    <message>
        <source>Manifest</source>
        <translation>清单</translation>
    </message>
</context>
<context>
    <name>ks::Workspace</name>
    <message>
        <source>Loading failed: %1</source>
        <translation>加载失败：%1</translation>
    </message>
    <message>
        <source>Loading was cancelled. What was open is unchanged.</source>
        <translation>已取消加载。原先打开的内容保持不变。</translation>
    </message>
    <message>
        <source>The ID &quot;%1&quot; fits %2 runs, so it selects none.</source>
        <translation>ID“%1”匹配 %2 次运行，因此未选择任何一个。</translation>
    </message>
    <message>
        <source>A comparison holds %1 runs at most.</source>
        <translation>一次比较最多容纳 %1 次运行。</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样例</translation>
    </message>
    <message>
        <source>Public data</source>
        <translation>公开数据</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
</context>
</TS>
