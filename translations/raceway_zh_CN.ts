<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. No native speaker has reviewed it. -->
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
<name>Raceway</name>
<message><source>--%1 takes %2, not "%3".</source><translation>--%1 需要%2，而不是“%3”。</translation></message>
<message><source>a number from %1 to %2</source><translation>%1 到 %2 之间的数</translation></message>
<message><source>a whole number from %1 to %2</source><translation>%1 到 %2 之间的整数</translation></message>
<message><source>%1 numbers parted by "%2"</source><translation>以“%2”分隔的 %1 个数</translation></message>
<message><source>a file name that ends in .%1</source><translation>以 .%1 结尾的文件名</translation></message>
<message><source>one of %1</source><translation>%1 之一</translation></message>
<message><source>Added %1 bearings to %2</source><translation>已将 %1 个轴承添加到 %2</translation></message>
<message><source>Search the bearing catalogue, or add to it.</source><translation>搜索轴承库，或向其中添加轴承。</translation></message>
<message><source>Add the bearings in this CSV file to your catalogue.</source><translation>将此 CSV 文件中的轴承添加到您的轴承库。</translation></message>
<message><source>Threads to compute with. Default: all cores.</source><translation>计算所用的线程数。默认：全部核心。</translation></message>
<message><source>Print one JSON object.</source><translation>输出一个 JSON 对象。</translation></message>
<message><source>Show this help.</source><translation>显示此帮助。</translation></message>
<message><source>Usage: raceway-cli COMMAND [OPTIONS]&#10;&#10;</source><translation>用法：raceway-cli 命令 [选项]&#10;&#10;</translation></message>
<message><source>&#10;raceway-cli COMMAND --help lists a command's options.</source><translation>&#10;raceway-cli 命令 --help 可列出该命令的选项。</translation></message>
<message><source>Usage: raceway-cli %1 %2 [OPTIONS]&#10;%3&#10;</source><translation>用法：raceway-cli %1 %2 [选项]&#10;%3&#10;</translation></message>
<message><source>Usage: raceway-cli %1 %2 [OPTIONS]</source><translation>用法：raceway-cli %1 %2 [选项]</translation></message>
<message><source>Name a command.</source><translation>请指定命令。</translation></message>
<message><source>There is no command "%1".</source><translation>没有命令“%1”。</translation></message>
<message><source>raceway-cli: %1</source><translation>raceway-cli：%1</translation></message>
<message><source>The options are --rpm, and --bearing, --geometry, --orders or --elements.</source><translation>相应选项为 --rpm，以及 --bearing、--geometry、--orders 或 --elements。</translation></message>
<message><source>Warning: %1</source><translation>警告：%1</translation></message>
<message><source>No recording could be diagnosed.</source><translation>没有可以诊断的记录。</translation></message>
<message><source>Say what is wrong with a bearing, with no training data.</source><translation>判断轴承有何故障，无需训练数据。</translation></message>
<message><source>Write the results (.csv or .json).</source><translation>写出结果（.csv 或 .json）。</translation></message>
<message><source>Find the peaks of the envelope spectrum.</source><translation>查找包络谱的谱峰。</translation></message>
<message><source>The band to demodulate. Default: 1 kHz to 45% of the rate.</source><translation>解调频带。默认：1 kHz 至采样率的 45%。</translation></message>
<message><source>Score a model on the windows it was not trained on.</source><translation>用未参与训练的窗口评估模型。</translation></message>
<message><source>Name a folder for the exercises with --out, and a file for the answers with --key.</source><translation>请用 --out 指定存放练习的文件夹，用 --key 指定答案文件。</translation></message>
<message><source>Wrote %1 exercises to %2, and their answers to %3</source><translation>已将 %1 道练习写入 %2，答案写入 %3</translation></message>
<message><source>Write unlabelled recordings for students, and an answer key.</source><translation>为学生生成无标签的记录和一份答案。</translation></message>
<message><source>The folder to hand out.</source><translation>要分发的文件夹。</translation></message>
<message><source>The CSV file of answers, outside that folder.</source><translation>答案的 CSV 文件，须在该文件夹之外。</translation></message>
<message><source>How many. Default: 20.</source><translation>数量。默认：20。</translation></message>
<message><source>Fixes the set. Default: a new one each time.</source><translation>固定题组。默认：每次生成新的一组。</translation></message>
<message><source>There is no experiment "%1". The experiments are: %2.</source><translation>没有实验“%1”。可用的实验有：%2。</translation></message>
<message><source>I/N with I from 1 to N</source><translation>I/N，其中 I 为 1 到 N</translation></message>
<message><source>The grid experiment, and no other, takes --grid KEY=VALUE,VALUE,...</source><translation>grid 实验需要 --grid KEY=VALUE,VALUE,...，其他实验不接受此选项。</translation></message>
<message><source>Other shards' runs are missing. When they are done, run this once more without --shard for the whole table.</source><translation>缺少其他分片的运行结果。待它们完成后，不带 --shard 再运行一次即可得到完整表格。</translation></message>
<message><source>Run a set of trainings and tabulate them.</source><translation>运行一组训练并汇总成表。</translation></message>
<message><source>Keep finished runs, the table and the chart here.</source><translation>在此保存已完成的运行、表格和图表。</translation></message>
<message><source>Seeds for each row. Default: 3.</source><translation>每行的随机种子数。默认：3。</translation></message>
<message><source>Run only the I-th of N shares, counted from 1.</source><translation>只运行 N 个分片中的第 I 个，从 1 起计。</translation></message>
<message><source>For kfold. Default: 5, or as many as the data allows.</source><translation>用于 kfold。默认：5，或数据允许的最大折数。</translation></message>
<message><source>For grid: a setting and its values. May be repeated.</source><translation>用于 grid：一项设置及其取值。可重复指定。</translation></message>
<message><source>Name the file to write with --out.</source><translation>请用 --out 指定要写入的文件。</translation></message>
<message><source>Wrote %1: %2 channels of %3 samples</source><translation>已写入 %1：%2 个通道，各 %3 个采样点</translation></message>
<message><source>The file to write (.csv, .mat, .h5 or .wav).</source><translation>要写入的文件（.csv、.mat、.h5 或 .wav）。</translation></message>
<message><source>Write a recording, or one processed channel, in another format.</source><translation>将记录或一个处理后的通道写为其他格式。</translation></message>
<message><source>Write the features of each window.</source><translation>写出每个窗口的特征。</translation></message>
<message><source>Samples in a window. Default: 30 revolutions, or one second.</source><translation>每个窗口的采样点数。默认：30 转，或 1 秒。</translation></message>
<message><source>Channel</source><translation>通道</translation></message>
<message><source>Samples</source><translation>采样点数</translation></message>
<message><source>Seconds</source><translation>秒</translation></message>
<message><source>RMS</source><translation>有效值</translation></message>
<message><source>Rate (Hz)</source><translation>采样率 (Hz)</translation></message>
<message><source>Rate from</source><translation>采样率来源</translation></message>
<message><source>%1: "%2" has only %3 samples.</source><translation>%1：“%2”只有 %3 个采样点。</translation></message>
<message><source>not stated: pass --rate</source><translation>未注明：请传入 --rate</translation></message>
<message><source>Shaft speed: %1 rpm, from %2</source><translation>轴转速：%1 rpm，来自%2</translation></message>
<message><source>Shaft speed: not stated</source><translation>轴转速：未注明</translation></message>
<message><source>List a recording's channels, rate and speed.</source><translation>列出记录的通道、采样率和转速。</translation></message>
<message><source>Find the band with the most impacts.</source><translation>查找冲击最强的频带。</translation></message>
<message><source>Find the spacing of harmonics and sidebands.</source><translation>查找谐波和边频带的间隔。</translation></message>
<message><source>Map the cyclic spectral coherence.</source><translation>绘制循环谱相干图。</translation></message>
<message><source>Give only one of --bearing, --orders, --geometry and --elements.</source><translation>--bearing、--orders、--geometry 和 --elements 只能指定其一。</translation></message>
<message><source>a column's number and its role, as in 1=time</source><translation>列号及其用途，如 1=time</translation></message>
<message><source>Give only one filter.</source><translation>只能指定一个滤波器。</translation></message>
<message><source>Sample rate.</source><translation>采样率。</translation></message>
<message><source>Shaft speed.</source><translation>轴转速。</translation></message>
<message><source>A bearing from the catalogue, such as 6205.</source><translation>轴承库中的轴承，如 6205。</translation></message>
<message><source>BPFO,BPFI,BSF,FTF as multiples of shaft speed; BSF is the single spin.</source><translation>BPFO,BPFI,BSF,FTF，以转频的倍数表示；BSF 为单倍自转频率。</translation></message>
<message><source>Elements, their diameter, pitch diameter and contact angle (degrees, optional).</source><translation>滚动体个数、滚动体直径、节圆直径和接触角（度，可选）。</translation></message>
<message><source>Estimate the orders from the number of rolling elements alone.</source><translation>仅根据滚动体个数估算故障阶次。</translation></message>
<message><source>A name, a unique part of one, or a number from 1.</source><translation>名称、名称中唯一的一部分，或从 1 起的编号。</translation></message>
<message><source>The samples' unit, such as g.</source><translation>采样值的单位，如 g。</translation></message>
<message><source>Between the cells of a text file</source><translation>文本文件单元格之间的分隔符</translation></message>
<message><source>A text file's decimal mark</source><translation>文本文件的小数点符号</translation></message>
<message><source>The time column's unit</source><translation>时间列的单位</translation></message>
<message><source>What the N-th column of numbers holds: signal, time, rpm or ignore. May be repeated.</source><translation>第 N 个数值列的内容：signal、time、rpm 或 ignore。可重复指定。</translation></message>
<message><source>First sample, from 0.</source><translation>起始采样点，从 0 起计。</translation></message>
<message><source>Number of samples.</source><translation>采样点数。</translation></message>
<message><source>Turn volts into motion, as in 100mV/g or 20mV/mm/s.</source><translation>将电压换算为振动量，如 100mV/g 或 20mV/mm/s。</translation></message>
<message><source>Convert or integrate to g, m/s2, mm/s, in/s, um or mil.</source><translation>换算或积分为 g、m/s2、mm/s、in/s、um 或 mil。</translation></message>
<message><source>Filter out what lies above this frequency.</source><translation>滤除高于此频率的成分。</translation></message>
<message><source>Filter out what lies below this frequency.</source><translation>滤除低于此频率的成分。</translation></message>
<message><source>Keep this band.</source><translation>保留此频带。</translation></message>
<message><source>Filter out this band.</source><translation>滤除此频带。</translation></message>
<message><source>Remove tones and resonances by cepstrum prewhitening.</source><translation>用倒谱预白化去除单频成分和共振。</translation></message>
<message><source>Track orders by this channel of pulses or rpm.</source><translation>按此脉冲或转速通道进行阶次跟踪。</translation></message>
<message><source>The tachometer's pulses in a revolution. Default: 1.</source><translation>转速计每转的脉冲数。默认：1。</translation></message>
<message><source>Another bearing on the shaft. May be repeated.</source><translation>同一轴上的另一个轴承。可重复指定。</translation></message>
<message><source>A known line, as in "gear mesh 23x" or "mains 50Hz". May be repeated.</source><translation>已知谱线，如“齿轮啮合 23x”或“电源 50Hz”。可重复指定。</translation></message>
<message><source>ISO 20816-3 group: 1 (over 300 kW) or 2 (15 to 300 kW).</source><translation>ISO 20816-3 机器组别：1（300 kW 以上）或 2（15 至 300 kW）。</translation></message>
<message><source>For ISO 20816-3: rigid or flexible.</source><translation>用于 ISO 20816-3：rigid（刚性）或 flexible（柔性）。</translation></message>
<message><source>The unit of frequency in the table and the plot</source><translation>表格和图中的频率单位</translation></message>
<message><source>Draw this recording's spectrum behind.</source><translation>在背景中绘制此记录的频谱。</translation></message>
<message><source>Write the numbers (.csv) or the plot (.png, .svg, .pdf).</source><translation>写出数值（.csv）或图（.png、.svg、.pdf）。</translation></message>
<message><source>the command line</source><translation>命令行</translation></message>
<message><source>--pulses needs --tacho.</source><translation>--pulses 需要配合 --tacho 使用。</translation></message>
<message><source>millivolts for one unit, as in 100mV/g</source><translation>每单位的毫伏数，如 100mV/g</translation></message>
<message><source>%1: %2</source><translation>%1：%2</translation></message>
<message><source>--%1 applies only to the files for which the manifest gives none.</source><translation>--%1 仅适用于清单中未给出该项的文件。</translation></message>
<message><source>a low frequency and then a higher one</source><translation>先低后高的两个频率</translation></message>
<message><source>No recording could be classified.</source><translation>没有可以分类的记录。</translation></message>
<message><source>Classify recordings with a saved model.</source><translation>用已保存的模型对记录分类。</translation></message>
<message><source>Standard output cannot be written.</source><translation>无法写入标准输出。</translation></message>
<message><source>%1, about %2 left</source><translation>%1，约剩 %2</translation></message>
<message><source>A project keeps its own span and processing. Change them in the window.</source><translation>项目保存了自己的区间和处理设置，请在窗口中修改。</translation></message>
<message><source>A verdict, severity, evidence or action of your own needs exactly one recording.</source><translation>自行填写结论、严重程度、依据或措施时，必须恰好有一条记录。</translation></message>
<message><source>some of %1</source><translation>%1 中的一项或多项</translation></message>
<message><source>A report needs --out NAME.pdf, and a recording, --trend or --model.</source><translation>生成报告需要 --out NAME.pdf，以及一条记录、--trend 或 --model。</translation></message>
<message><source>Wrote %1 pages to %2</source><translation>已将 %1 页写入 %2</translation></message>
<message><source>Write a PDF of verdicts, views, a trend and a model's results.</source><translation>生成包含结论、视图、趋势和模型结果的 PDF。</translation></message>
<message><source>The PDF to write.</source><translation>要写入的 PDF。</translation></message>
<message><source>Add this model's results and its answer for each recording.</source><translation>加入此模型的结果及其对每条记录的判断。</translation></message>
<message><source>Add the trend of these dated recordings.</source><translation>加入这些带日期记录的趋势。</translation></message>
<message><source>The views, with commas between them. Default: spectrum,envelope,scalogram,vmd.</source><translation>视图，以逗号分隔。默认：spectrum,envelope,scalogram,vmd。</translation></message>
<message><source>The envelope's band. Default: the one that the verdict rests on.</source><translation>包络的频带。默认：结论所依据的频带。</translation></message>
<message><source>The size of a page</source><translation>页面大小</translation></message>
<message><source>For page one.</source><translation>用于首页。</translation></message>
<message><source>For page one. Default: today.</source><translation>用于首页。默认：今天。</translation></message>
<message><source>A picture for page one.</source><translation>首页上的图片。</translation></message>
<message><source>Your words in place of Raceway's.</source><translation>用您的文字替换 Raceway 的文字。</translation></message>
<message><source>Your words in place of Raceway's. May be repeated.</source><translation>用您的文字替换 Raceway 的文字。可重复指定。</translation></message>
<message><source>Wrote %1: %2, %3 samples at %4 Hz, %5 rpm, bearing %6</source><translation>已写入 %1：%2，%3 个采样点，%4 Hz，%5 rpm，轴承 %6</translation></message>
<message><source>Write a simulated recording.</source><translation>生成一条仿真记录。</translation></message>
<message><source>The fault, outer by default</source><translation>故障类型，默认为 outer</translation></message>
<message><source>Another fault</source><translation>另一种故障</translation></message>
<message><source>Run up or down to this speed, and add a tachometer channel.</source><translation>升速或降速到此转速，并添加转速计通道。</translation></message>
<message><source>The machine's vibration over the sensor's noise. Default: 10.</source><translation>机器振动与传感器噪声之比。默认：10。</translation></message>
<message><source>Length. Default: 5.</source><translation>时长。默认：5。</translation></message>
<message><source>Default: 1.</source><translation>默认：1。</translation></message>
<message><source>Find the peaks of the amplitude spectrum.</source><translation>查找幅值谱的谱峰。</translation></message>
<message><source>The window</source><translation>窗函数</translation></message>
<message><source>How segments are combined</source><translation>各段的合并方式</translation></message>
<message><source>Samples in a segment. Default: enough to resolve 1 Hz.</source><translation>每段的采样点数。默认：足以分辨 1 Hz。</translation></message>
<message><source>The plot's amplitude axis</source><translation>图的幅值轴</translation></message>
<message><source>What an amplitude means</source><translation>幅值的含义</translation></message>
<message><source>%1, %2 rows × %3 columns&#10;Highest: %4 at %5 Hz and %6 s</source><translation>%1，%2 行 × %3 列&#10;最大值：%4，位于 %5 Hz、%6 s</translation></message>
<message><source>an even number</source><translation>偶数</translation></message>
<message><source>Most steps of time. Default: 1920.</source><translation>最大时间步数。默认：1920。</translation></message>
<message><source>Compute a wavelet scalogram.</source><translation>计算小波尺度图。</translation></message>
<message><source>cmorB-C, mexh, db8 or dwt. Default: cmor100-1.</source><translation>cmorB-C、mexh、db8 或 dwt。默认：cmor100-1。</translation></message>
<message><source>Frequencies, evenly spaced up to half the rate. Default: 224.</source><translation>频率点数，均匀分布至采样率的一半。默认：224。</translation></message>
<message><source>Compute a spectrogram.</source><translation>计算时频谱图。</translation></message>
<message><source>Samples in a frame. Default: 256.</source><translation>每帧的采样点数。默认：256。</translation></message>
<message><source>After epoch %1: loss %2, validation accuracy %3</source><translation>第 %1 轮后：损失 %2，验证准确率 %3</translation></message>
<message><source>Train a model on demo, a manifest or a folder, and score it.</source><translation>用 demo、清单或文件夹训练模型并评分。</translation></message>
<message><source>Save the model, by custom as NAME.rwmodel.</source><translation>保存模型，通常命名为 NAME.rwmodel。</translation></message>
<message><source>Add noise to every window at this signal-to-noise ratio.</source><translation>按此信噪比向每个窗口添加噪声。</translation></message>
<message><source>The kind of noise</source><translation>噪声类型</translation></message>
<message><source>Where to run</source><translation>运行设备</translation></message>
<message><source>The model's size</source><translation>模型规模</translation></message>
<message><source>What the test set holds</source><translation>测试集的构成</translation></message>
<message><source>A paper's window counts, with the random split</source><translation>论文中的窗口数，采用随机划分</translation></message>
<message><source>Samples in a window. Default: 2.5 revolutions.</source><translation>每个窗口的采样点数。默认：2.5 转。</translation></message>
<message><source>Share by which windows overlap. Default: 0.5.</source><translation>窗口的重叠比例。默认：0.5。</translation></message>
<message><source>Most windows of a class for training and validation together.</source><translation>每类用于训练和验证的窗口总数上限。</translation></message>
<message><source>Train for this many epochs.</source><translation>训练的轮数。</translation></message>
<message><source>Change any setting, such as modes=5. May be repeated.</source><translation>更改任一设置，如 modes=5。可重复指定。</translation></message>
<message><source>Fixes the split, the weights and the noise. Default: 1.</source><translation>固定数据划分、权重和噪声。默认：1。</translation></message>
<message><source>--noise needs --snr to set its level.</source><translation>--noise 需要用 --snr 设定强度。</translation></message>
<message><source>Follow one machine through dated recordings, and raise alarms.</source><translation>通过带日期的记录跟踪一台机器，并发出报警。</translation></message>
<message><source>Write the numbers (.csv, .json) or the plots (.png, .svg, .pdf).</source><translation>写出数值（.csv、.json）或图（.png、.svg、.pdf）。</translation></message>
<message><source>Early recordings to learn the alarms from. Default: a quarter.</source><translation>用于学习报警限值的早期记录数。默认：四分之一。</translation></message>
<message><source>Mode %1</source><translation>模态 %1</translation></message>
<message><source>%1 Hz</source><translation>%1 Hz</translation></message>
<message><source>Split a signal into modes.</source><translation>将信号分解为模态。</translation></message>
<message><source>Number of modes. Default: 4.</source><translation>模态数。默认：4。</translation></message>
<message><source>Higher makes modes narrower. Default: 2000.</source><translation>值越大，模态带宽越窄。默认：2000。</translation></message>
<message><source>Relative change at which to stop. Default: 1e-7.</source><translation>停止迭代的相对变化量。默认：1e-7。</translation></message>
<message><source>Write the modes (.csv, .mat, .h5, .wav) or the plot (.png, .svg, .pdf).</source><translation>写出模态（.csv、.mat、.h5、.wav）或图（.png、.svg、.pdf）。</translation></message>
<message><source>your entry</source><translation>您的输入</translation></message>
<message><source>Model</source><translation>模型</translation></message>
<message><source>Train or open a model in the Train workspace first.</source><translation>请先在“训练”工作区训练或打开一个模型。</translation></message>
<message><source>the cursor</source><translation>光标</translation></message>
<message><source>Opening %1</source><translation>正在打开 %1</translation></message>
<message><source>Diagnosing…</source><translation>正在诊断…</translation></message>
<message><source>Processing</source><translation>处理</translation></message>
<message><source>Waveform</source><translation>波形</translation></message>
<message><source>Diagnosis</source><translation>诊断</translation></message>
<message><source>Cancelled.</source><translation>已取消。</translation></message>
<message><source>%1 Window %2 of %3.</source><translation>%1 第 %2 个窗口，共 %3 个。</translation></message>
<message><source>Classify with the model</source><translation>用模型分类</translation></message>
<message><source>Shade what it attended to</source><translation>标出模型关注的区域</translation></message>
<message><source>&amp;Dark theme</source><translation>深色主题(&amp;D)</translation></message>
<message><source>&amp;Light theme</source><translation>浅色主题(&amp;L)</translation></message>
<message><source>The language changes when Raceway next starts.</source><translation>语言将在下次启动 Raceway 时更改。</translation></message>
<message><source>Trend</source><translation>趋势</translation></message>
<message><source>Survey</source><translation>巡检</translation></message>
<message><source>Choose or drop a folder of recordings from one measuring point, with dates in their names.</source><translation>选择或拖入同一测点的记录文件夹，文件名中须含日期。</translation></message>
<message><source>Choose or drop files, a folder or a manifest, to diagnose them all.</source><translation>选择或拖入文件、文件夹或清单，即可全部诊断。</translation></message>
<message><source>Reading the recordings…</source><translation>正在读取记录…</translation></message>
<message><source>Raceway models (*.%1)</source><translation>Raceway 模型 (*.%1)</translation></message>
<message><source>CSV table (*.csv)</source><translation>CSV 表格 (*.csv)</translation></message>
<message><source>MAT file (*.mat)</source><translation>MAT 文件 (*.mat)</translation></message>
<message><source>HDF5 file (*.h5)</source><translation>HDF5 文件 (*.h5)</translation></message>
<message><source>WAV sound (*.wav)</source><translation>WAV 音频 (*.wav)</translation></message>
<message><source>Open recordings</source><translation>打开记录</translation></message>
<message><source>Recordings (%1);;All files (*)</source><translation>记录 (%1);;所有文件 (*)</translation></message>
<message><source>Locate the file</source><translation>查找文件</translation></message>
<message><source>Export</source><translation>导出</translation></message>
<message><source>Open a model</source><translation>打开模型</translation></message>
<message><source>;;All files (*)</source><translation>;;所有文件 (*)</translation></message>
<message><source>Choose a manifest</source><translation>选择清单</translation></message>
<message><source>Manifests (*.csv *.tsv *.txt)</source><translation>清单 (*.csv *.tsv *.txt)</translation></message>
<message><source>Choose a folder with a sub-folder for each label</source><translation>选择文件夹，其中每个标签对应一个子文件夹</translation></message>
<message><source>Choose a folder of recordings</source><translation>选择记录文件夹</translation></message>
<message><source>%1 was not written. Choose one of: %2.</source><translation>%1 未写入。请选择以下之一：%2。</translation></message>
<message><source>Writing %1</source><translation>正在写入 %1</translation></message>
<message><source>Saved %1</source><translation>已保存 %1</translation></message>
<message><source>Save the model</source><translation>保存模型</translation></message>
<message><source>PNG picture (*.png)</source><translation>PNG 图片 (*.png)</translation></message>
<message><source>SVG drawing (*.svg)</source><translation>SVG 矢量图 (*.svg)</translation></message>
<message><source>PDF drawing (*.pdf)</source><translation>PDF 矢量图 (*.pdf)</translation></message>
<message><source>Choose an empty folder to hand out</source><translation>选择用于分发的空文件夹</translation></message>
<message><source>Reading the dataset</source><translation>正在读取数据集</translation></message>
<message><source>Save the manifest</source><translation>保存清单</translation></message>
<message><source>Manifest (*.csv)</source><translation>清单 (*.csv)</translation></message>
<message><source>your answer for a file of this shape</source><translation>您对同类格式文件的设定</translation></message>
<message><source>Read with your answers for an earlier file of this shape. File &gt; Open with a preview changes them.</source><translation>已按您先前对同类格式文件的设定读取。可通过“文件 &gt; 预览并打开”更改。</translation></message>
<message><source>Cancel</source><translation>取消</translation></message>
<message><source>and %1 more</source><translation>及另外 %1 个</translation></message>
<message><source>The signal</source><translation>信号</translation></message>
<message><source>The band %1</source><translation>频带 %1</translation></message>
<message><source>Stop</source><translation>停止</translation></message>
<message><source>Preparing the sound</source><translation>正在准备声音</translation></message>
<message><source>There is no sound device. Save the sound</source><translation>没有音频设备。保存声音</translation></message>
<message><source>Analyse</source><translation>分析</translation></message>
<message><source>One recording: its verdict and every view.</source><translation>单条记录：诊断结论和所有视图。</translation></message>
<message><source>Many machines: a table of verdicts.</source><translation>多台机器：诊断结论一览表。</translation></message>
<message><source>One machine over time, with alarms.</source><translation>一台机器随时间的变化，带报警。</translation></message>
<message><source>Train</source><translation>训练</translation></message>
<message><source>Networks, their scores and experiments.</source><translation>网络、得分与实验。</translation></message>
<message><source>Teach</source><translation>教学</translation></message>
<message><source>A simulated bearing, lessons and a quiz.</source><translation>仿真轴承、课程与测验。</translation></message>
<message><source>Workspaces</source><translation>工作区</translation></message>
<message><source>Recordings</source><translation>记录</translation></message>
<message><source>&amp;File</source><translation>文件(&amp;F)</translation></message>
<message><source>&amp;Open recordings…</source><translation>打开记录(&amp;O)…</translation></message>
<message><source>Open with a &amp;preview…</source><translation>预览并打开(&amp;P)…</translation></message>
<message><source>Open a &amp;demo fault</source><translation>打开演示故障(&amp;D)</translation></message>
<message><source>&amp;Close recording</source><translation>关闭记录(&amp;C)</translation></message>
<message><source>Open a &amp;model…</source><translation>打开模型(&amp;M)…</translation></message>
<message><source>Sa&amp;ve the model…</source><translation>保存模型(&amp;V)…</translation></message>
<message><source>Export the s&amp;ignals…</source><translation>导出信号(&amp;I)…</translation></message>
<message><source>Export &amp;features…</source><translation>导出特征(&amp;F)…</translation></message>
<message><source>Export a &amp;report…</source><translation>导出报告(&amp;R)…</translation></message>
<message><source>&amp;Quit</source><translation>退出(&amp;Q)</translation></message>
<message><source>&amp;Edit</source><translation>编辑(&amp;E)</translation></message>
<message><source>&amp;Help</source><translation>帮助(&amp;H)</translation></message>
<message><source>&amp;About Raceway</source><translation>关于 Raceway(&amp;A)</translation></message>
<message><source>Raceway %1&#10;A workbench for rolling-bearing fault diagnosis.&#10;Free software under the GNU General Public License, version 3.</source><translation>Raceway %1&#10;滚动轴承故障诊断工作台。&#10;依据 GNU 通用公共许可证第 3 版发布的自由软件。</translation></message>
<message><source>Manifest…</source><translation>清单…</translation></message>
<message><source>Folder…</source><translation>文件夹…</translation></message>
<message><source>Label my files…</source><translation>标注我的文件…</translation></message>
<message><source>Edit this dataset…</source><translation>编辑此数据集…</translation></message>
<message><source>Open…</source><translation>打开…</translation></message>
<message><source>Demo fault</source><translation>演示故障</translation></message>
<message><source>&amp;View</source><translation>视图(&amp;V)</translation></message>
<message><source>&amp;Plot</source><translation>绘图(&amp;P)</translation></message>
<message><source>P&amp;resentation mode</source><translation>演示模式(&amp;R)</translation></message>
<message><source>From Teach (simulated)</source><translation>来自教学（仿真）</translation></message>
<message><source>Simulating</source><translation>正在仿真</translation></message>
<message><source>Export report…</source><translation>导出报告…</translation></message>
<message><source>Note</source><translation>注释</translation></message>
<message><source>The note at the cursor. Empty it to remove it.</source><translation>光标处的注释。清空即可删除。</translation></message>
<message><source>Recover</source><translation>恢复</translation></message>
<message><source>Delete it</source><translation>删除</translation></message>
<message><source>Raceway did not close properly. Unsaved work from %1 was kept.</source><translation>Raceway 上次未正常关闭。已保留 %1 未保存的工作。</translation></message>
<message><source>Open r&amp;ecent</source><translation>最近打开(&amp;E)</translation></message>
<message><source>&amp;New project</source><translation>新建项目(&amp;N)</translation></message>
<message><source>Open a pro&amp;ject…</source><translation>打开项目(&amp;J)…</translation></message>
<message><source>Open a project</source><translation>打开项目</translation></message>
<message><source>Raceway projects (*.rwproj)</source><translation>Raceway 项目 (*.rwproj)</translation></message>
<message><source>&amp;Save the project</source><translation>保存项目(&amp;S)</translation></message>
<message><source>Save the project &amp;as…</source><translation>项目另存为(&amp;A)…</translation></message>
<message><source>None yet</source><translation>暂无</translation></message>
<message><source>Save the project</source><translation>保存项目</translation></message>
<message><source>A file is still being written.</source><translation>仍有文件正在写入。</translation></message>
<message><source>A run is still going.</source><translation>仍有任务正在运行。</translation></message>
<message><source>%1 Go on and lose it?</source><translation>%1要放弃它并继续吗？</translation></message>
<message><source>Save your work as a project first?</source><translation>要先将工作保存为项目吗？</translation></message>
<message><source>&amp;Undo</source><translation>撤销(&amp;U)</translation></message>
<message><source>&amp;Redo</source><translation>重做(&amp;R)</translation></message>
<message><source>Saving the project</source><translation>正在保存项目</translation></message>
<message><source>Preparing the report</source><translation>正在准备报告</translation></message>
<message><source>Export a report</source><translation>导出报告</translation></message>
<message><source>PDF report (*.pdf)</source><translation>PDF 报告 (*.pdf)</translation></message>
<message><source>Explore freely</source><translation>自由探索</translation></message>
<message><source>Quiz: name the fault</source><translation>测验：判断故障</translation></message>
<message><source>Move a slider, and watch each view follow. Drag on the spectrum to choose the envelope's band.</source><translation>移动滑块，观察各视图随之变化。在频谱上拖动可选择包络的频带。</translation></message>
<message><source>Training…</source><translation>正在训练…</translation></message>
<message><source>Training</source><translation>训练</translation></message>
<message><source>Shuffled windows: %1 right. Unseen machines: %2 right.</source><translation>打乱的窗口：正确率 %1。未见过的机器：正确率 %2。</translation></message>
<message><source>A 6205 bearing turns at %1 rpm. What is wrong with it, if anything?</source><translation>一个 6205 轴承以 %1 rpm 运转。它有故障吗？是什么故障？</translation></message>
<message><source>The bearing is healthy: no family of lines stands at a fault frequency.</source><translation>轴承正常：故障特征频率处没有谱线族。</translation></message>
<message><source>%1 fault: the envelope has lines at %2, %3 Hz, and its harmonics.</source><translation>%1故障：包络谱在 %2（%3 Hz）及其谐波处有谱线。</translation></message>
<message><source>Right. %1</source><translation>正确。%1</translation></message>
<message><source>No. %1</source><translation>不对。%1</translation></message>
<message><source>Takes a moment.</source><translation>只需片刻。</translation></message>
<message><source>Takes up to %1 on %2.</source><translation>在 %2 上最多需要 %1。</translation></message>
<message><source>Takes about %1 on %2.</source><translation>在 %2 上约需 %1。</translation></message>
<message><source>Resume</source><translation>继续</translation></message>
<message><source>Pause</source><translation>暂停</translation></message>
<message><source>Loading the dataset</source><translation>正在加载数据集</translation></message>
<message><source>Training %1</source><translation>正在训练 %1</translation></message>
<message><source>Evaluating %1</source><translation>正在评估 %1</translation></message>
<message><source>Evaluating</source><translation>正在评估</translation></message>
<message><source>Experiment</source><translation>实验</translation></message>
<message><source>Stopping</source><translation>正在停止</translation></message>
<message><source>%1. %2, not saved</source><translation>%1. %2，未保存</translation></message>
<message><source>Saving the model</source><translation>正在保存模型</translation></message>
<message><source>Opening the project's models</source><translation>正在打开项目中的模型</translation></message>
<message><source>Classifying</source><translation>正在分类</translation></message>
<message><source>A model file holds no signals. Evaluate it on a dataset to see the windows behind a cell.</source><translation>模型文件不含信号。在数据集上评估后，才能查看单元格对应的窗口。</translation></message>
<message><source>%1 in %2</source><translation>%2 中的 %1</translation></message>
<message><source>True class %1, predicted %2.</source><translation>真实类别为 %1，预测为 %2。</translation></message>
<message><source>Working out the time…</source><translation>正在估算时间…</translation></message>
<message><source>Cancelled. Change a setting or the span to try again.</source><translation>已取消。更改设置或区间即可重试。</translation></message>
<message><source>This channel has %1 samples, too few to analyse.</source><translation>此通道只有 %1 个采样点，太少，无法分析。</translation></message>
<message><source>There is not enough memory. Close other recordings or choose a shorter span.</source><translation>内存不足。请关闭其他记录或选择更短的区间。</translation></message>
<message><source>%1 min %2 s</source><translation>%1 分 %2 秒</translation></message>
<message><source>%1 h %2 min</source><translation>%1 小时 %2 分</translation></message>
<message><source>%1 and %2 hold the same samples under different labels.</source><translation>%1 和 %2 的采样数据相同，标签却不同。</translation></message>
<message><source>%1 was left out: it holds the same samples as %2.</source><translation>已略去 %1：其采样数据与 %2 相同。</translation></message>
<message><source>%1 has no label. A dataset is a manifest with the columns file and label, or a folder with one sub-folder for each label.</source><translation>%1 没有标签。数据集应为含 file 和 label 列的清单，或每个标签对应一个子文件夹的文件夹。</translation></message>
<message><source>%1: "%2" is constant, so there is nothing to learn from it.</source><translation>%1：“%2”为常量，无法从中学习。</translation></message>
<message><source>%1 is sampled at %2 Hz, far too slowly for a model made at %3 Hz.</source><translation>%1 的采样率为 %2 Hz，对于在 %3 Hz 下训练的模型来说过低。</translation></message>
<message><source>resampling from %1 Hz</source><translation>从 %1 Hz 重采样</translation></message>
<message><source>demo (simulated)</source><translation>演示（仿真）</translation></message>
<message><source>%1, %2 (simulated)</source><translation>%1，%2（仿真）</translation></message>
<message><source>%1: Order features need the speed and the bearing. Give them in the manifest's rpm and bearing columns.</source><translation>%1：阶次特征需要转速和轴承。请在清单的 rpm 和 bearing 列中给出。</translation></message>
<message><source>A window of %1 samples is too short for this model, which needs %2.</source><translation>%1 个采样点的窗口对此模型太短，至少需要 %2 个。</translation></message>
<message><source>It names no file.</source><translation>未指定文件。</translation></message>
<message><source>%1 "%2" is not one of: %3.</source><translation>%1“%2”不是以下之一：%3。</translation></message>
<message><source>%1: The folder holds no recordings.</source><translation>%1：文件夹中没有记录。</translation></message>
<message><source>the manifest</source><translation>清单</translation></message>
<message><source>It is not a manifest: it has no header with the columns file and label.</source><translation>这不是清单：缺少含 file 和 label 列的表头。</translation></message>
<message><source>The manifest lists no files.</source><translation>清单中未列出文件。</translation></message>
<message><source>Gaussian</source><translation>高斯</translation></message>
<message><source>Tonal</source><translation>单频</translation></message>
<message><source>Impulsive</source><translation>脉冲</translation></message>
<message><source>%1 has %2 samples at %3 Hz, fewer than one window of %4. Remove it or use a shorter window.</source><translation>%1 在 %3 Hz 下有 %2 个采样点，不足一个窗口（%4 个）。请将其移除或使用更短的窗口。</translation></message>
<message><source>%1 is too short for the protocol's %2 windows.</source><translation>%1 太短，不足以提供实验方案所需的 %2 个窗口。</translation></message>
<message><source>The class "%1" has too little data to give training, validation and test windows of %2 samples under the %3 split. Add recordings or use a shorter window.</source><translation>类别“%1”的数据太少，在 %3 划分下无法得到长度为 %2 个采样点的训练、验证和测试窗口。请添加记录或使用更短的窗口。</translation></message>
<message><source>The dataset has only one class ("%1"). A classifier needs two or more.</source><translation>数据集只有一个类别（“%1”）。分类器至少需要两个类别。</translation></message>
<message><source>A published protocol uses the random split, and cannot be combined with the %1 split.</source><translation>已发表的实验方案采用随机划分，不能与 %1 划分同时使用。</translation></message>
<message><source>The %1 split needs %2 or more %1s in every class, and one class has %3.</source><translation>%1 划分要求每个类别至少有 %2 个 %1，而有一个类别只有 %3 个。</translation></message>
<message><source>The test set holds bearings never seen in training, so the score shows how the model does on new bearings of this kind of machine, though not on other machines.</source><translation>测试集由训练中未见过的轴承组成，因此得分反映模型在同类机器的新轴承上的表现，但不代表在其他机器上的表现。</translation></message>
<message><source>The test set holds an operating condition never seen in training, so the score shows how the model copes with another load or speed, but not with another bearing.</source><translation>测试集为训练中未见过的工况，因此得分反映模型对其他载荷或转速的适应能力，但不代表在其他轴承上的表现。</translation></message>
<message><source>The test set holds whole recordings never seen in training, so the score shows how the model does on a new recording of these bearings, but not on another bearing.</source><translation>测试集由训练中未见过的完整记录组成，因此得分反映模型在这些轴承的新记录上的表现，但不代表在其他轴承上的表现。</translation></message>
<message><source>Shuffled windows overlap, so test windows share samples with training windows: the score is optimistic, and serves only to compare with the papers.</source><translation>打乱的窗口相互重叠，测试窗口与训练窗口共用采样点：得分偏乐观，仅可用于与论文对比。</translation></message>
<message><source>The test set is a stretch of each recording that shares no sample with training, so the score shows that the model knows these recordings apart, but not how it does on another bearing.</source><translation>测试集是每条记录中与训练数据不共用采样点的一段，因此得分表明模型能区分这些记录，但不代表在其他轴承上的表现。</translation></message>
<message><source>Strictest possible</source><translation>尽可能严格</translation></message>
<message><source>Unseen bearings</source><translation>未见过的轴承</translation></message>
<message><source>Unseen condition</source><translation>未见过的工况</translation></message>
<message><source>Unseen recordings</source><translation>未见过的记录</translation></message>
<message><source>Time split</source><translation>按时间划分</translation></message>
<message><source>Shuffled (optimistic)</source><translation>随机打乱（偏乐观）</translation></message>
<message><source>All windows</source><translation>全部窗口</translation></message>
<message><source>SCBM-Net paper (140/60)</source><translation>SCBM-Net 论文 (140/60)</translation></message>
<message><source>Few-shot (60/140)</source><translation>小样本 (60/140)</translation></message>
<message><source>Imbalanced</source><translation>不平衡</translation></message>
<message><source>TF paper (400/100)</source><translation>TF 论文 (400/100)</translation></message>
<message><source>A bearing has %1 to %2 elements in a row, not %3.</source><translation>轴承每列有 %1 到 %2 个滚动体，而不是 %3 个。</translation></message>
<message><source>%1 elements of diameter %2 do not fit on a pitch diameter of %3. Give both in one unit, and count one row.</source><translation>节圆直径 %3 容纳不下 %1 个直径为 %2 的滚动体。两个直径请用同一单位，且只计一列。</translation></message>
<message><source>A contact angle is from 0 to 90 degrees, not %1.</source><translation>接触角应为 0 到 90 度，而不是 %1。</translation></message>
<message><source>"%1" needs the elements, their diameter, the pitch diameter and perhaps the contact angle, with decimal points.</source><translation>“%1”需要给出滚动体个数、滚动体直径、节圆直径及可选的接触角，小数用小数点表示。</translation></message>
<message><source>"%1" needs four numbers above 0, with decimal points: BPFO, BPFI, BSF and FTF.</source><translation>“%1”需要四个大于 0 的数，小数用小数点表示：BPFO、BPFI、BSF 和 FTF。</translation></message>
<message><source>Healthy</source><translation>正常</translation></message>
<message><source>Outer race</source><translation>外圈</translation></message>
<message><source>Inner race</source><translation>内圈</translation></message>
<message><source>Ball</source><translation>滚动体</translation></message>
<message><source>Cage</source><translation>保持架</translation></message>
<message><source>%1 "%2" is not a positive number.</source><translation>%1“%2”不是正数。</translation></message>
<message><source>It names no bearing.</source><translation>未指定轴承。</translation></message>
<message><source>elements "%1" is not a whole number.</source><translation>elements“%1”不是整数。</translation></message>
<message><source>A cage cannot turn at %1 times shaft speed. Give orders, not Hz.</source><translation>保持架不可能以 %1 倍转频旋转。请给出阶次，而不是 Hz。</translation></message>
<message><source>The bearing "%1" is not in the catalogue. Add it there, or give its orders, its geometry or the number of its elements, as in "9 elements".</source><translation>轴承库中没有轴承“%1”。请将其加入轴承库，或给出其故障阶次、几何参数或滚动体个数，如“9 elements”。</translation></message>
<message><source>A catalogue needs a header with name, and either %1 or %2.</source><translation>轴承库的表头须含 name，以及 %1 或 %2。</translation></message>
<message><source>"%1" is listed before, with other figures.</source><translation>“%1”已在前面列出，且数值不同。</translation></message>
<message><source>The catalogue lists no bearings.</source><translation>轴承库中未列出轴承。</translation></message>
<message><source>A bearing in the catalogue needs a name, and its geometry or its true orders.</source><translation>轴承库中的轴承需要名称，以及几何参数或准确的故障阶次。</translation></message>
<message><source>it has only %1 usable samples, and %2 are needed</source><translation>只有 %1 个可用采样点，而至少需要 %2 个</translation></message>
<message><source>the bearing is not known</source><translation>轴承未知</translation></message>
<message><source>the shaft speed and the bearing are not known</source><translation>轴转速和轴承均未知</translation></message>
<message><source>the shaft speed is not known</source><translation>轴转速未知</translation></message>
<message><source>it is too short: it covers %1 revolutions, and %2 are needed</source><translation>记录太短，只有 %1 转，而至少需要 %2 转</translation></message>
<message><source>its sample rate is too low for this speed, which needs %1 Hz</source><translation>采样率对此转速而言过低，需要 %1 Hz</translation></message>
<message><source>the recording is silent</source><translation>记录中没有信号</translation></message>
<message><source>The recording cannot be judged: %1.</source><translation>无法判断此记录：%1。</translation></message>
<message><source>There are impacts, but at no fault frequency of this bearing at this speed.</source><translation>存在冲击，但不在该轴承于此转速下的任何故障特征频率上。</translation></message>
<message><source>There are impacts. Measure again at another speed.</source><translation>存在冲击。请换一个转速重新测量。</translation></message>
<message><source>The recording is short: %1 revolutions. A faint fault needs %2 or more to show.</source><translation>记录较短，只有 %1 转。微弱故障需要 %2 转以上才能显现。</translation></message>
<message><source>A fault at %1 could be missed: this recording cannot tell it from a harmonic of the shaft or of the mains.</source><translation>%1 处的故障可能漏检：此记录无法将其与转频或电源频率的谐波区分开。</translation></message>
<message><source>early</source><translation>早期</translation></message>
<message><source>developed</source><translation>中期</translation></message>
<message><source>advanced</source><translation>晚期</translation></message>
<message><source>possible</source><translation>可能</translation></message>
<message><source>strong</source><translation>充分</translation></message>
<message><source>The line "%1" must end in a multiple of shaft speed or in Hz, as "gear mesh 23x" and "mains 50 Hz" do.</source><translation>谱线“%1”必须以转频倍数或 Hz 结尾，如“齿轮啮合 23x”和“电源 50 Hz”。</translation></message>
<message><source>known line</source><translation>已知谱线</translation></message>
<message><source>The recording is silent or nearly so: the machine was at rest, or the sensor was off.</source><translation>记录中没有或几乎没有信号：机器处于停机状态，或传感器未工作。</translation></message>
<message><source>%1 samples are clipped, which adds false harmonics and lowers the peaks. Record again with a wider range.</source><translation>有 %1 个采样点被削波，这会产生虚假谐波并压低峰值。请用更大的量程重新采集。</translation></message>
<message><source>Dropouts: the signal stands still %1 times, first at %2 s. Check the cable and the recorder.</source><translation>信号中断：信号停滞 %1 次，首次在 %2 s。请检查电缆和采集仪。</translation></message>
<message><source>A simulation has %1 to %2 samples, not %3.</source><translation>仿真的采样点数应为 %1 到 %2，而不是 %3。</translation></message>
<message><source>%1 rpm is too fast to simulate at %2 samples a second.</source><translation>%1 rpm 太快，无法以每秒 %2 个采样点仿真。</translation></message>
<message><source>the simulator</source><translation>仿真器</translation></message>
<message><source>%1 (simulated)</source><translation>%1（仿真）</translation></message>
<message><source>%1 and %2 are in different units, so they cannot be compared. State one unit for all.</source><translation>%1 和 %2 的单位不同，无法比较。请为所有记录指定同一单位。</translation></message>
<message><source>Not every name holds a date of its own, year first, so the recordings are in the order of their names.</source><translation>并非每个文件名都含有各不相同且年份在前的日期，因此记录按名称排序。</translation></message>
<message><source>Alarms need at least %1 sound recordings to learn from, and one more to judge.</source><translation>报警至少需要 %1 条正常记录用于学习，另需一条用于判断。</translation></message>
<message><source>The recordings that the limits were learnt from already show a fault.</source><translation>用于学习限值的记录已显示有故障。</translation></message>
<message><source>Kurtosis</source><translation>峭度</translation></message>
<message><source>Crest factor</source><translation>峰值因子</translation></message>
<message><source>Cyclic coherence needs at least %1 samples, not %2.</source><translation>循环相干至少需要 %1 个采样点，而不是 %2 个。</translation></message>
<message><source>A scalogram has 2 to %1 rows and at most %2 cells, not %3 × %4.</source><translation>尺度图应有 2 到 %1 行，且至多 %2 个单元，而不是 %3 × %4。</translation></message>
<message><source>Rows %1 Hz apart are too close together at this sample rate. Use fewer rows or a wider band.</source><translation>在此采样率下，%1 Hz 的行间隔过密。请减少行数或加宽频带。</translation></message>
<message><source>Wavelet %1</source><translation>小波 %1</translation></message>
<message><source>The band %1 to %2 Hz is too narrow for a span of %3 samples. Widen it or choose a longer span.</source><translation>频带 %1 至 %2 Hz 对于 %3 个采样点的区间来说太窄。请加宽频带或选择更长的区间。</translation></message>
<message><source>A kurtogram needs at least %1 samples, not %2.</source><translation>峭度图至少需要 %1 个采样点，而不是 %2 个。</translation></message>
<message><source>"%1" is not a unit of motion. Choose one of: %2.</source><translation>“%1”不是振动量的单位。请选择以下之一：%2。</translation></message>
<message><source>The samples' unit is not known, so they cannot be given in %1. State their unit first.</source><translation>采样值的单位未知，无法以 %1 表示。请先指定其单位。</translation></message>
<message><source>Samples in %1 cannot be given in %2. For a sensor's voltage, state its sensitivity first.</source><translation>单位为 %1 的采样值无法以 %2 表示。若为传感器电压，请先指定其灵敏度。</translation></message>
<message><source>A speed of %1 rpm cannot be right.</source><translation>转速 %1 rpm 不合理。</translation></message>
<message><source>The tachometer has %1 pulses; at least %2 are needed.</source><translation>转速计只有 %1 个脉冲，至少需要 %2 个。</translation></message>
<message><source>The tachometer's pulses are uneven near %1 s: one is missing or doubled, or the shaft stops.</source><translation>转速计脉冲在 %1 s 附近不均匀：有脉冲丢失或重复，或轴已停转。</translation></message>
<message><source>%1 %2 Hz</source><translation>%1 %2 Hz</translation></message>
<message><source>A sensitivity applies to samples in V or mV, and the unit of "%1" is %2.</source><translation>灵敏度仅适用于单位为 V 或 mV 的采样值，而“%1”的单位：%2。</translation></message>
<message><source>not known</source><translation>未知</translation></message>
<message><source>%1 mV/%2</source><translation>%1 mV/%2</translation></message>
<message><source>in %1</source><translation>单位 %1</translation></message>
<message><source>prewhitened</source><translation>已预白化</translation></message>
<message><source>order tracking</source><translation>阶次跟踪</translation></message>
<message><source>the mean of "%1"</source><translation>“%1”的均值</translation></message>
<message><source>order-tracked</source><translation>已阶次跟踪</translation></message>
<message><source>No step was chosen.</source><translation>未选择任何步骤。</translation></message>
<message><source>Resampling from %1 to %2 Hz failed: %3</source><translation>从 %1 Hz 重采样到 %2 Hz 失败：%3</translation></message>
<message><source>One transform takes at most %1 samples, not %2. Average, or choose a shorter span.</source><translation>单次变换至多处理 %1 个采样点，而不是 %2 个。请使用平均，或选择更短的区间。</translation></message>
<message><source>Peak hold</source><translation>峰值保持</translation></message>
<message><source>None</source><translation>无</translation></message>
<message><source>peak</source><translation>峰值</translation></message>
<message><source>peak-to-peak</source><translation>峰峰值</translation></message>
<message><source>PSD</source><translation>PSD</translation></message>
<message><source>A frame of %1 samples needs a span longer than %2. Choose a shorter frame.</source><translation>%1 个采样点的帧需要长于 %2 的区间。请选择更短的帧。</translation></message>
<message><source>Hann frames of %1 samples, 50% overlap</source><translation>汉宁窗，每帧 %1 个采样点，重叠 50%</translation></message>
<message><source>Hann</source><translation>汉宁</translation></message>
<message><source>Flat top</source><translation>平顶</translation></message>
<message><source>Uniform</source><translation>矩形</translation></message>
<message><source>VMD takes 1 to %1 modes, not %2.</source><translation>VMD 的模态数应为 1 到 %1，而不是 %2。</translation></message>
<message><source>VMD needs an alpha above 0 and up to 1e9, and a tolerance of 0 or more.</source><translation>VMD 的 alpha 须大于 0 且不超过 1e9，容差须不小于 0。</translation></message>
<message><source>VMD takes at most %1 samples, not %2. Choose a shorter span.</source><translation>VMD 至多处理 %1 个采样点，而不是 %2 个。请选择更短的区间。</translation></message>
<message><source>"%1" is not a known wavelet. Write mexh, db8, dwt, or cmorB-C (such as cmor100-1) with B from 0.1 to 10000 and C from 0.1 to 100.</source><translation>“%1”不是已知的小波。请输入 mexh、db8、dwt 或 cmorB-C（如 cmor100-1），其中 B 为 0.1 到 10000，C 为 0.1 到 100。</translation></message>
<message><source>Run %1 of %2: %3</source><translation>第 %1 次运行，共 %2 次：%3</translation></message>
<message><source>Ablation</source><translation>消融实验</translation></message>
<message><source>Fusion methods</source><translation>融合方法</translation></message>
<message><source>Model comparison</source><translation>模型对比</translation></message>
<message><source>Cross-validation</source><translation>交叉验证</translation></message>
<message><source>Few-shot</source><translation>小样本</translation></message>
<message><source>Imbalanced classes</source><translation>类别不平衡</translation></message>
<message><source>Noise in training and test</source><translation>训练和测试均加噪</translation></message>
<message><source>Noise in test only</source><translation>仅测试加噪</translation></message>
<message><source>Across loads</source><translation>跨载荷</translation></message>
<message><source>Grid over settings</source><translation>设置的网格搜索</translation></message>
<message><source>Leakage by split</source><translation>各划分方式的数据泄漏</translation></message>
<message><source>t-SNE of each branch</source><translation>各分支的 t-SNE</translation></message>
<message><source>Class gallery</source><translation>类别图集</translation></message>
<message><source>Parameters and FLOPs</source><translation>参数量与 FLOPs</translation></message>
<message><source>Split</source><translation>划分</translation></message>
<message><source>Runs</source><translation>运行次数</translation></message>
<message><source>Accuracy</source><translation>准确率</translation></message>
<message><source>Precision</source><translation>精确率</translation></message>
<message><source>Recall</source><translation>召回率</translation></message>
<message><source>Macro F1</source><translation>宏平均 F1</translation></message>
<message><source>Macro AUC</source><translation>宏平均 AUC</translation></message>
<message><source>Error</source><translation>误差</translation></message>
<message><source>Orthogonality</source><translation>正交性</translation></message>
<message><source>%1 preset</source><translation>%1 预设</translation></message>
<message><source>1 seed</source><translation>1 个随机种子</translation></message>
<message><source>%1 seeds, mean ± standard deviation</source><translation>%1 个随机种子，均值 ± 标准差</translation></message>
<message><source>Features</source><translation>特征</translation></message>
<message><source>Dimensions</source><translation>维数</translation></message>
<message><source>Nearest point in the same class</source><translation>最近邻属于同类</translation></message>
<message><source>Raw signal</source><translation>原始信号</translation></message>
<message><source>VMD branch</source><translation>VMD 分支</translation></message>
<message><source>Time branch</source><translation>时域分支</translation></message>
<message><source>CWT branch</source><translation>CWT 分支</translation></message>
<message><source>STFT branch</source><translation>STFT 分支</translation></message>
<message><source>Fused</source><translation>融合</translation></message>
<message><source>%1 samples at %2 Hz</source><translation>%1 个采样点，%2 Hz</translation></message>
<message><source>Class</source><translation>类别</translation></message>
<message><source>Recording</source><translation>记录</translation></message>
<message><source>one window of %1 samples</source><translation>一个含 %1 个采样点的窗口</translation></message>
<message><source>Module</source><translation>模块</translation></message>
<message><source>Parameters</source><translation>参数量</translation></message>
<message><source>MFLOPs</source><translation>MFLOPs</translation></message>
<message><source>Memory (MB)</source><translation>内存 (MB)</translation></message>
<message><source>Inference (ms)</source><translation>推理 (ms)</translation></message>
<message><source>FLOPs count two for each multiply-add of matrix products, convolutions and FFTs. Memory is a module's weights plus the most tensor memory it held while it ran; time is the median of nine runs.</source><translation>矩阵乘法、卷积和 FFT 中的每次乘加计为两次 FLOPs。内存为模块的权重加上其运行期间占用的张量内存峰值；时间为九次运行的中位数。</translation></message>
<message><source>%1 windows a class</source><translation>每类 %1 个窗口</translation></message>
<message><source>Balanced</source><translation>平衡</translation></message>
<message><source>%1 dB</source><translation>%1 dB</translation></message>
<message><source>A grid needs a setting and its values, such as modes=3,4,5.</source><translation>网格需要一项设置及其取值，如 modes=3,4,5。</translation></message>
<message><source>A grid has at most %1 combinations.</source><translation>网格至多有 %1 种组合。</translation></message>
<message><source>Fold %1</source><translation>第 %1 折</translation></message>
<message><source>All folds</source><translation>所有折</translation></message>
<message><source>No noise</source><translation>无噪声</translation></message>
<message><source>%1, %2 dB</source><translation>%1，%2 dB</translation></message>
<message><source>Tested at %1</source><translation>测试工况 %1</translation></message>
<message><source>Element %1 of "%2" is NaN, infinite or too large.</source><translation>“%2”的第 %1 个元素为 NaN、无穷大或过大。</translation></message>
<message><source>%1 That variable was left out.</source><translation>%1已略去该变量。</translation></message>
<message><source>It holds %1 or more channels; the limit is %2.</source><translation>文件含有至少 %1 个通道，上限为 %2。</translation></message>
<message><source>It holds %1 or more samples; the limit is %2.</source><translation>文件含有至少 %1 个采样点，上限为 %2。</translation></message>
<message><source>There is no such file.</source><translation>文件不存在。</translation></message>
<message><source>This is not a file.</source><translation>这不是文件。</translation></message>
<message><source>The file is empty.</source><translation>文件为空。</translation></message>
<message><source>The file cannot be read: %1.</source><translation>无法读取文件：%1。</translation></message>
<message><source>%1 cannot be written: the disk is full. What was there before is untouched.</source><translation>无法写入 %1：磁盘已满。原有内容未受影响。</translation></message>
<message><source>%1 cannot be written: %2.</source><translation>无法写入 %1：%2。</translation></message>
<message><source>%1 cannot be written: the disk is full, or its folder is not writable.</source><translation>无法写入 %1：磁盘已满，或其文件夹不可写。</translation></message>
<message><source>%1 is an input, and would be overwritten. Choose another name.</source><translation>%1 是输入文件，会被覆盖。请另选名称。</translation></message>
<message><source>%1 cannot be written: its folder does not exist.</source><translation>无法写入 %1：其文件夹不存在。</translation></message>
<message><source>%1 cannot be written: it is a folder.</source><translation>无法写入 %1：这是一个文件夹。</translation></message>
<message><source>%1 cannot be written: permission denied.</source><translation>无法写入 %1：没有权限。</translation></message>
<message><source>The HDF5 file is truncated or damaged, or uses a compression that is not installed. Copy or save it again.</source><translation>HDF5 文件不完整、已损坏，或使用了未安装的压缩方式。请重新复制或保存。</translation></message>
<message><source>"%1" was left out: it has more than two dimensions.</source><translation>已略去“%1”：其维数超过二维。</translation></message>
<message><source>"%1" declares %2 values, and the file does not hold them all.</source><translation>“%1”声明了 %2 个值，但文件中的数据不全。</translation></message>
<message><source>"%1" was left out: it is complex.</source><translation>已略去“%1”：其为复数。</translation></message>
<message><source>Line %1</source><translation>第 %1 行</translation></message>
<message><source>It has more cells than the header. Put quotes around text that holds a separator.</source><translation>单元格数多于表头。请给含分隔符的文本加上引号。</translation></message>
<message><source>%1 "%2" can be read in two ways. Write it without a thousands separator.</source><translation>%1“%2”有两种读法。请不要使用千位分隔符。</translation></message>
<message><source>"%1" in the file</source><translation>文件中的“%1”</translation></message>
<message><source>"%1" is %2 and has no unit, so it was not used for the sample rate.</source><translation>“%1”为 %2 且没有单位，因此未用作采样率。</translation></message>
<message><source>the first column</source><translation>第一列</translation></message>
<message><source>The time in %1 gives no sample rate: %2.</source><translation>无法由%1中的时间得出采样率：%2。</translation></message>
<message><source>the time in %1</source><translation>%1中的时间</translation></message>
<message><source>%1, read as time in seconds</source><translation>%1（按以秒为单位的时间读取）</translation></message>
<message><source>The time in %1 has no unit, and its step of %2 is too long for seconds. Give its unit (--time-unit) or the rate.</source><translation>%1中的时间没有单位，且其步长 %2 若以秒计则过长。请给出其单位（--time-unit）或采样率。</translation></message>
<message><source>The file disagrees with itself: %1 gives %2, and %3 gives %4.</source><translation>文件内容自相矛盾：%1给出 %2，而%3给出 %4。</translation></message>
<message><source>There is no column %1: it has %2 columns of numbers.</source><translation>没有第 %1 列：文件只有 %2 个数值列。</translation></message>
<message><source>It holds a spectrum ("%1" is its first column), not a time signal.</source><translation>文件内容是频谱（第一列为“%1”），而不是时域信号。</translation></message>
<message><source>Channel %1</source><translation>通道 %1</translation></message>
<message><source>It holds no signal: no vector or column of two or more numbers, apart from time. %1</source><translation>文件中没有信号：除时间外，没有含两个及以上数值的向量或列。%1</translation></message>
<message><source>It holds a function of %1, such as a spectrum, not a time signal.</source><translation>文件内容是 %1 的函数（如频谱），而不是时域信号。</translation></message>
<message><source>Line %1 starts a segment with other channels or another rate. Save each measurement to its own file.</source><translation>从第 %1 行开始的数据段具有不同的通道或采样率。请将每次测量分别保存为单独的文件。</translation></message>
<message><source>Line %1: "%2" is not a number that can be read.</source><translation>第 %1 行：“%2”不是可读取的数值。</translation></message>
<message><source>Line %1 is cut short. The file may be truncated.</source><translation>第 %1 行不完整。文件可能被截断。</translation></message>
<message><source>Line %1 has no value in column "%2". Fill it in or remove the line.</source><translation>第 %1 行的“%2”列没有值。请补全或删除该行。</translation></message>
<message><source>Its %1 segments were joined end to end.</source><translation>其 %1 个数据段已首尾拼接。</translation></message>
<message><source>The MAT file is damaged: "%1" cannot be read.</source><translation>MAT 文件已损坏：无法读取“%1”。</translation></message>
<message><source>"%1" was left out: it is sparse. Save full() of it instead.</source><translation>已略去“%1”：其为稀疏矩阵。请改存其 full() 结果。</translation></message>
<message><source>A MATLAB object (%1) was left out. Save the numbers of a table, timetable or timeseries as plain arrays.</source><translation>已略去一个 MATLAB 对象（%1）。请将 table、timetable 或 timeseries 中的数值存为普通数组。</translation></message>
<message><source>unnamed</source><translation>未命名</translation></message>
<message><source>"%1" was left out: it is complex or has more than two dimensions.</source><translation>已略去“%1”：其为复数或维数超过二维。</translation></message>
<message><source>The MAT file is truncated or damaged (%1). Copy or save it again.</source><translation>MAT 文件不完整或已损坏（%1）。请重新复制或保存。</translation></message>
<message><source>The MAT file is truncated or damaged: it cannot be opened. Copy or save it again.</source><translation>MAT 文件不完整或已损坏，无法打开。请重新复制或保存。</translation></message>
<message><source>The channels differ in rate or length, which this format cannot hold. Choose one channel, or HDF5.</source><translation>各通道的采样率或长度不同，此格式无法保存。请选择单个通道，或改用 HDF5。</translation></message>
<message><source>The MAT file is truncated: it ends in the middle of a variable. Copy or save it again.</source><translation>MAT 文件不完整：在变量中途结束。请重新复制或保存。</translation></message>
<message><source>The MAT file is damaged: a variable does not hold what its header declares. Copy or save it again.</source><translation>MAT 文件已损坏：某个变量的内容与其头部声明不符。请重新复制或保存。</translation></message>
<message><source>Raceway does not read TDMS files. Export the signal from LabVIEW or DIAdem as LVM, CSV or HDF5.</source><translation>Raceway 不读取 TDMS 文件。请从 LabVIEW 或 DIAdem 将信号导出为 LVM、CSV 或 HDF5。</translation></message>
<message><source>Raceway does not read Excel or ZIP files. Save the sheet as CSV, or unpack the archive.</source><translation>Raceway 不读取 Excel 或 ZIP 文件。请将工作表另存为 CSV，或解压压缩包。</translation></message>
<message><source>It is neither text nor a MAT, HDF5, WAV or Universal file. Text must be UTF-8, or UTF-16 with a byte-order mark.</source><translation>文件既不是文本，也不是 MAT、HDF5、WAV 或通用文件（UFF）。文本须为 UTF-8，或带字节顺序标记的 UTF-16。</translation></message>
<message><source>It is in Octave's own text format. Save it with -v7.</source><translation>文件为 Octave 自有的文本格式。请用 -v7 保存。</translation></message>
<message><source>the %1 data set</source><translation>%1 数据集</translation></message>
<message><source>Orders in the file</source><translation>文件中的阶次</translation></message>
<message><source>CWRU record %1</source><translation>CWRU 记录 %1</translation></message>
<message><source>CWRU record %1, nominal</source><translation>CWRU 记录 %1，标称值</translation></message>
<message><source>"%1 %2" was not used: the number can be read in two ways.</source><translation>未使用“%1 %2”：该数值有两种读法。</translation></message>
<message><source>Line %1 reads "%2", which is one number with a decimal comma (--decimal comma), or two numbers (--decimal point).</source><translation>第 %1 行为“%2”，既可能是以逗号作小数点的一个数（--decimal comma），也可能是两个数（--decimal point）。</translation></message>
<message><source>No columns of numbers were found in it.</source><translation>文件中未找到数值列。</translation></message>
<message><source>Line %1 reads "%2", and no line is a plain row of numbers. Save the numbers without thousands separators or units.</source><translation>第 %1 行为“%2”，且没有任何一行是纯数值。保存数值时请勿带千位分隔符或单位。</translation></message>
<message><source>Column %1 was left out: "%2" is not a plain number.</source><translation>已略去第 %1 列：“%2”不是纯数值。</translation></message>
<message><source>The file holds no data.</source><translation>文件中没有数据。</translation></message>
<message><source>column %1</source><translation>第 %1 列</translation></message>
<message><source>column "%1"</source><translation>“%1”列</translation></message>
<message><source>Line %1 is cut short: it reads "%2", where %3 values are expected. The file may be truncated.</source><translation>第 %1 行不完整：内容为“%2”，而应有 %3 个值。文件可能被截断。</translation></message>
<message><source>Line %1 has more values than the lines around it: "%2".</source><translation>第 %1 行的值多于相邻各行：“%2”。</translation></message>
<message><source>Line %1, %2: "%3" is not a number that can be read.</source><translation>第 %1 行，%2：“%3”不是可读取的数值。</translation></message>
<message><source>Line %1 has no value in %2. Fill it in or remove the line.</source><translation>第 %1 行的%2没有值。请补全或删除该行。</translation></message>
<message><source>it jumps from %1 to %2 at sample %3, so samples are missing (gaps: %4; the step between them is %5). Giving the rate joins the pieces</source><translation>时间在第 %3 个采样点处从 %1 跳到 %2，说明有采样点缺失（缺口数：%4；其间步长为 %5）。给出采样率即可将各段拼接</translation></message>
<message><source>its values do not rise</source><translation>其数值不递增</translation></message>
<message><source>it goes backward at sample %1</source><translation>时间在第 %1 个采样点处倒退</translation></message>
<message><source>its spacing is uneven</source><translation>其间隔不均匀</translation></message>
<message><source>its values are too coarse or uneven for so few samples</source><translation>采样点太少，而其数值过于粗糙或不均匀</translation></message>
<message><source>The time in %1 is unevenly spaced, so the signals were resampled to its mean rate of %2 Hz.</source><translation>%1中的时间间隔不均匀，因此信号已按其平均采样率 %2 Hz 重采样。</translation></message>
<message><source>the file's own axis</source><translation>文件自带的坐标轴</translation></message>
<message><source>the file's time step</source><translation>文件的时间步长</translation></message>
<message><source>The file's time step, %1 s, has too few digits to give the rate, which is about %2 Hz.</source><translation>文件的时间步长 %1 s 有效位数太少，无法确定采样率，其值约为 %2 Hz。</translation></message>
<message><source>The Universal File is damaged: the header of a dataset 58 lacks a number.</source><translation>通用文件（UFF）已损坏：某个数据集 58 的头部缺少数值。</translation></message>
<message><source>The Universal File is damaged: it declares %1 samples.</source><translation>通用文件（UFF）已损坏：其声明了 %1 个采样点。</translation></message>
<message><source>"%1" declares %2 samples and holds %3. The file is truncated or damaged.</source><translation>“%1”声明了 %2 个采样点，实际有 %3 个。文件不完整或已损坏。</translation></message>
<message><source>The Universal File is damaged: there is text between two datasets.</source><translation>通用文件（UFF）已损坏：两个数据集之间有文本。</translation></message>
<message><source>It holds spectra or other functions, not time signals.</source><translation>文件内容是频谱或其他函数，而不是时域信号。</translation></message>
<message><source>The Universal File holds no measurements: it has no dataset 58.</source><translation>通用文件（UFF）中没有测量数据：不含数据集 58。</translation></message>
<message><source>%1 records were left out: they are spectra or other functions.</source><translation>已略去 %1 条记录：它们是频谱或其他函数。</translation></message>
<message><source>The Universal File is truncated: its last dataset has no end. Copy it again.</source><translation>通用文件（UFF）不完整：最后一个数据集没有结尾。请重新复制。</translation></message>
<message><source>"%1" holds more than the %2 samples that it declares.</source><translation>“%1”所含采样点多于其声明的 %2 个。</translation></message>
<message><source>"%1" is in a binary format other than IEEE 754. Export it as text.</source><translation>“%1”采用了 IEEE 754 以外的二进制格式。请将其导出为文本。</translation></message>
<message><source>The WAV file is compressed with losses, which spoil a measurement. Save it as PCM or floating point.</source><translation>WAV 文件采用有损压缩，会破坏测量数据。请保存为 PCM 或浮点格式。</translation></message>
<message><source>The WAV file is truncated: it declares %1 samples and holds %2. Copy it again.</source><translation>WAV 文件不完整：声明了 %1 个采样点，实际有 %2 个。请重新复制。</translation></message>
<message><source>The WAV file is truncated or damaged (%1)</source><translation>WAV 文件不完整或已损坏（%1）</translation></message>
<message><source>The WAV file is truncated. Copy it again.</source><translation>WAV 文件不完整。请重新复制。</translation></message>
<message><source>the WAV header</source><translation>WAV 文件头</translation></message>
<message><source>A WAV file's rate is a whole number, and %1 Hz is not near one. Choose another format.</source><translation>WAV 文件的采样率须为整数，而 %1 Hz 不接近整数。请选择其他格式。</translation></message>
<message><source>A WAV file holds at most %1 channels, not %2.</source><translation>WAV 文件至多容纳 %1 个通道，而不是 %2 个。</translation></message>
<message><source>%1 was not written: this table holds no signals, so it goes to CSV only.</source><translation>%1 未写入：此表不含信号，只能保存为 CSV。</translation></message>
<message><source>The %1 module cannot be loaded: %2</source><translation>无法加载 %1 模块：%2</translation></message>
<message><source>This build has a LibTorch for the CPU only. For one with CUDA, run RACEWAY_TORCH=cuda ./run build or install raceway-cuda.</source><translation>此版本的 LibTorch 仅支持 CPU。如需 CUDA，请运行 RACEWAY_TORCH=cuda ./run build 或安装 raceway-cuda。</translation></message>
<message><source>There is no NVIDIA driver.</source><translation>未安装 NVIDIA 驱动程序。</translation></message>
<message><source>Some GPU optimisations failed their check and are off, so the GPU is slower. %1</source><translation>部分 GPU 优化未通过检查，已被关闭，因此 GPU 运行较慢。%1</translation></message>
<message><source>A test network differs from the CPU's by %1 in loss, %2 in probability and %3 in weight update.</source><translation>测试网络与 CPU 结果的差异：损失 %1，概率 %2，权重更新 %3。</translation></message>
<message><source>CUDA lists no GPU.</source><translation>CUDA 未列出任何 GPU。</translation></message>
<message><source>No CUDA GPU can be used. %1</source><translation>没有可用的 CUDA GPU。%1</translation></message>
<message><source>Running on the CPU, because no CUDA GPU can be used. %1</source><translation>没有可用的 CUDA GPU，因此在 CPU 上运行。%1</translation></message>
<message><source>CUDA graph capture failed, so training continues eagerly, which is slower: %1</source><translation>CUDA 图捕获失败，训练将以较慢的即时模式继续：%1</translation></message>
<message><source>The fused GPU kernels are unavailable, so LibTorch's slower layers are used: %1</source><translation>融合 GPU 内核不可用，改用较慢的 LibTorch 层：%1</translation></message>
<message><source>Its process ended with status %1.</source><translation>其进程以状态 %1 结束。</translation></message>
<message><source>The worker for GPU %1 stopped. %2</source><translation>GPU %1 的工作进程已停止。%2</translation></message>
<message><source>Only one GPU is used, because the workers' temporary file cannot be written: %1</source><translation>无法写入工作进程的临时文件，因此仅使用一个 GPU：%1</translation></message>
<message><source>CPU, 1 thread</source><translation>CPU，1 个线程</translation></message>
<message><source>CPU, %1 threads</source><translation>CPU，%1 个线程</translation></message>
<message><source>GPU if present</source><translation>优先使用 GPU</translation></message>
<message><source>CPU</source><translation>CPU</translation></message>
<message><source>CUDA GPU</source><translation>CUDA GPU</translation></message>
<message><source>There is no model "%1". The models are: %2.</source><translation>没有模型“%1”。可用的模型有：%2。</translation></message>
<message><source>SCBM-Net</source><translation>SCBM-Net</translation></message>
<message><source>TF-Transformer</source><translation>TF-Transformer</translation></message>
<message><source>CNN on modes</source><translation>基于模态的 CNN</translation></message>
<message><source>CNN-BiGRU on modes</source><translation>基于模态的 CNN-BiGRU</translation></message>
<message><source>CNN-BiGRU-attention on modes</source><translation>基于模态的 CNN-BiGRU-注意力</translation></message>
<message><source>Swin alone</source><translation>仅 Swin</translation></message>
<message><source>SCBM-Net with ViT-Base</source><translation>SCBM-Net（ViT-Base）</translation></message>
<message><source>SCBM-Net with ViT-Small</source><translation>SCBM-Net（ViT-Small）</translation></message>
<message><source>TF-Transformer, time only</source><translation>TF-Transformer，仅时域</translation></message>
<message><source>TF-Transformer, frequency only</source><translation>TF-Transformer，仅频域</translation></message>
<message><source>TF-Transformer, late fusion</source><translation>TF-Transformer，后期融合</translation></message>
<message><source>TF-Transformer with encodings</source><translation>带编码的 TF-Transformer</translation></message>
<message><source>Statistical features, MLP</source><translation>统计特征，MLP</translation></message>
<message><source>XGBoost on order features</source><translation>基于阶次特征的 XGBoost</translation></message>
<message><source>CNN</source><translation>CNN</translation></message>
<message><source>LSTM</source><translation>LSTM</translation></message>
<message><source>CNN-LSTM</source><translation>CNN-LSTM</translation></message>
<message><source>CNN-BiLSTM</source><translation>CNN-BiLSTM</translation></message>
<message><source>Multi-scale dilated CNN, self-attention</source><translation>多尺度空洞 CNN，自注意力</translation></message>
<message><source>Time-series Transformer</source><translation>时间序列 Transformer</translation></message>
<message><source>ResNet-18</source><translation>ResNet-18</translation></message>
<message><source>Its spectrum is unlike that of any recording the model was trained on.</source><translation>其频谱与模型训练所用的任何记录都不相似。</translation></message>
<message><source>The model's features for it lie far from those of every class.</source><translation>模型从中提取的特征远离所有类别的特征。</translation></message>
<message><source>The model's output is not a number: its training diverged. Lower the learning rate.</source><translation>模型的输出不是有效数值：训练已发散。请降低学习率。</translation></message>
<message><source>The model does not know the label "%1" of %2. Its labels are: %3.</source><translation>模型不认识 %2 的标签“%1”。模型的标签有：%3。</translation></message>
<message><source>%1 is shorter than the model's window of %2 samples at %3 Hz.</source><translation>%1 短于模型的窗口（%3 Hz 下 %2 个采样点）。</translation></message>
<message><source>Every window of this dataset shares samples with the model's training data, so there is nothing to evaluate.</source><translation>此数据集的每个窗口都与模型的训练数据共用采样点，因此没有可评估的内容。</translation></message>
<message><source>None of these recordings was used in training, so the score holds for new recordings, and for other bearings only if these are other bearings.</source><translation>这些记录均未用于训练，因此得分适用于新记录；只有当它们来自其他轴承时，得分才适用于其他轴承。</translation></message>
<message><source>No window shares a sample with training, but %1 of the %2 recordings were trained on in part, so the score does not show how the model does on another bearing.</source><translation>没有窗口与训练数据共用采样点，但 %2 条记录中有 %1 条曾部分用于训练，因此得分不代表模型在其他轴承上的表现。</translation></message>
<message><source>%1: The signal is constant, so there is nothing to classify.</source><translation>%1：信号为常量，无法分类。</translation></message>
<message><source>%1: %2 s is shorter than the model's window of %3 s.</source><translation>%1：%2 s 短于模型的窗口 %3 s。</translation></message>
<message><source>No class reaches a probability of one half.</source><translation>没有任何类别的概率达到一半。</translation></message>
<message><source>Windows not trained on</source><translation>未参与训练的窗口</translation></message>
<message><source>%1 noise was added at %2 dB.</source><translation>已添加%1噪声，信噪比 %2 dB。</translation></message>
<message><source>The data is simulated.</source><translation>数据为仿真数据。</translation></message>
<message><source>The model file is damaged: it lacks "%1".</source><translation>模型文件已损坏：缺少“%1”。</translation></message>
<message><source>The model file is damaged: it names no split.</source><translation>模型文件已损坏：未注明划分方式。</translation></message>
<message><source>The model file is damaged: its test results do not fit its classes.</source><translation>模型文件已损坏：测试结果与类别不符。</translation></message>
<message><source>The model was saved by a newer Raceway (format %1; this one reads up to %2).</source><translation>此模型由较新版本的 Raceway 保存（格式 %1；本版本最高支持 %2）。</translation></message>
<message><source>The model file is damaged: it lacks its sample rate or its labels.</source><translation>模型文件已损坏：缺少采样率或标签。</translation></message>
<message><source>%1 takes a %2 from %3 to %4, not "%5".</source><translation>%1 需要 %3 到 %4 之间的%2，而不是“%5”。</translation></message>
<message><source>whole number</source><translation>整数</translation></message>
<message><source>number</source><translation>数值</translation></message>
<message><source>%1 takes one of %2, not "%3".</source><translation>%1 需要 %2 之一，而不是“%3”。</translation></message>
<message><source>There is no setting "%1". The settings are: %2.</source><translation>没有设置项“%1”。可用的设置项有：%2。</translation></message>
<message><source>The model has no input: both sequence and image are none.</source><translation>模型没有输入：sequence 和 image 均为 none。</translation></message>
<message><source>The width (%1) must be a multiple of the heads (%2).</source><translation>宽度 width（%1）必须是头数 heads（%2）的整数倍。</translation></message>
<message><source>Compact</source><translation>紧凑</translation></message>
<message><source>Paper size</source><translation>论文规模</translation></message>
<message><source>The model file is damaged: "%1" does not have the size it declares.</source><translation>模型文件已损坏：“%1”的大小与声明不符。</translation></message>
<message><source>This is not a Raceway model.</source><translation>这不是 Raceway 模型。</translation></message>
<message><source>The model file is truncated.</source><translation>模型文件不完整。</translation></message>
<message><source>This is not a Raceway model, or its header is damaged.</source><translation>这不是 Raceway 模型，或其文件头已损坏。</translation></message>
<message><source>The model file is truncated or damaged: its checksum does not match.</source><translation>模型文件不完整或已损坏：校验和不匹配。</translation></message>
<message><source>The model file is damaged: its tensors overlap.</source><translation>模型文件已损坏：张量相互重叠。</translation></message>
<message><source>Epoch %1 of %2</source><translation>第 %1 轮，共 %2 轮</translation></message>
<message><source>The loss is no longer a number in epoch %1: training diverged. Lower the learning rate.</source><translation>损失在第 %1 轮不再是有效数值：训练已发散。请降低学习率。</translation></message>
<message><source>Scoring the test set</source><translation>正在评估测试集</translation></message>
<message><source>The overlay</source><translation>叠加谱</translation></message>
<message><source>%1 is in another unit. State both units, or remove the overlay.</source><translation>%1 的单位不同。请指定两者的单位，或移除叠加谱。</translation></message>
<message><source>An axis in orders needs the shaft speed.</source><translation>阶次坐标轴需要轴转速。</translation></message>
<message><source>Linear</source><translation>线性</translation></message>
<message><source>Logarithmic</source><translation>对数</translation></message>
<message><source>Decibels</source><translation>分贝</translation></message>
<message><source>Hz</source><translation>Hz</translation></message>
<message><source>CPM</source><translation>CPM</translation></message>
<message><source>orders</source><translation>阶次</translation></message>
<message><source>Program and views</source><translation>程序与视图</translation></message>
<message><source>Version</source><translation>版本</translation></message>
<message><source>Settings</source><translation>设置</translation></message>
<message><source>None: it is simulated.</source><translation>无：为仿真数据。</translation></message>
<message><source>None: the file is no longer what was analysed.</source><translation>无：文件已与分析时不同。</translation></message>
<message><source>Span</source><translation>区间</translation></message>
<message><source>Trend, with each file's SHA-256</source><translation>趋势，附各文件的 SHA-256</translation></message>
<message><source>Seed</source><translation>随机种子</translation></message>
<message><source>Checksums of the training samples</source><translation>训练数据的校验和</translation></message>
<message><source>%1: The project holds no recordings.</source><translation>%1：项目中没有记录。</translation></message>
<message><source>No recording could be read. %1</source><translation>没有可读取的记录。%1</translation></message>
<message><source>Limits (dashed) are learnt from the first %1 recordings (shaded). Filled points are in alarm.</source><translation>限值（虚线）由前 %1 条记录（阴影）学习得到。实心点表示报警。</translation></message>
<message><source>%1 recordings: %2 with a fault, %3 with a possible one, %4 with none found, %5 undecided.</source><translation>共 %1 条记录：%2 条有故障，%3 条可能有故障，%4 条未发现故障，%5 条无法判定。</translation></message>
<message><source>Too few recordings to learn alarms from.</source><translation>记录太少，无法学习报警限值。</translation></message>
<message><source>No alarm in %1 recordings.</source><translation>%1 条记录中没有报警。</translation></message>
<message><source>First alarm at %1, from: %2.</source><translation>首次报警于 %1，来自：%2。</translation></message>
<message><source>First alarm at %1: %2 fault.</source><translation>首次报警于 %1：%2故障。</translation></message>
<message><source>File</source><translation>文件</translation></message>
<message><source>Verdict</source><translation>结论</translation></message>
<message><source>Evidence</source><translation>依据</translation></message>
<message><source>Severity</source><translation>严重程度</translation></message>
<message><source>mm/s RMS</source><translation>mm/s RMS</translation></message>
<message><source>Remarks</source><translation>备注</translation></message>
<message><source>Also: %1.</source><translation>另有：%1。</translation></message>
<message><source>Not read</source><translation>未读取</translation></message>
<message><source>Alarms</source><translation>报警</translation></message>
<message><source>%1 %2, from %3</source><translation>%1 %2，来自%3</translation></message>
<message><source>%1 to %2 Hz</source><translation>%1 至 %2 Hz</translation></message>
<message><source>Sample rate</source><translation>采样率</translation></message>
<message><source>%1 to %2 s (%3 of %4 samples)</source><translation>%1 至 %2 s（%4 个采样点中的 %3 个）</translation></message>
<message><source>Shaft speed</source><translation>轴转速</translation></message>
<message><source>Bearing</source><translation>轴承</translation></message>
<message><source>Unit</source><translation>单位</translation></message>
<message><source>Peak</source><translation>峰值</translation></message>
<message><source>Mean (removed)</source><translation>均值（已去除）</translation></message>
<message><source>Dataset</source><translation>数据集</translation></message>
<message><source>Device</source><translation>设备</translation></message>
<message><source>Windows</source><translation>窗口数</translation></message>
<message><source>%1 training, %2 validation, %3 test</source><translation>训练 %1，验证 %2，测试 %3</translation></message>
<message><source>%1, best at %2</source><translation>%1，第 %2 轮最佳</translation></message>
<message><source>Epochs</source><translation>轮数</translation></message>
<message><source>%1 (stopped by the user)</source><translation>%1（由用户停止）</translation></message>
<message><source>Time</source><translation>时间</translation></message>
<message><source>no averaging</source><translation>不平均</translation></message>
<message><source>peak hold of %1 segments</source><translation>%1 段峰值保持</translation></message>
<message><source>RMS average of %1 segments</source><translation>%1 段有效值平均</translation></message>
<message><source>%1 window</source><translation>%1窗</translation></message>
<message><source>%1 lines</source><translation>%1 线</translation></message>
<message><source>%1 Hz resolution</source><translation>分辨率 %1 Hz</translation></message>
<message><source>orange: %1</source><translation>橙色：%1</translation></message>
<message><source>Highest spectral kurtosis %1, at %2</source><translation>最大谱峭度 %1，位于 %2</translation></message>
<message><source>Real cepstrum · highest peak at %1 s, from lines %2 Hz apart</source><translation>实倒谱 · 最高峰位于 %1 s，对应间隔为 %2 Hz 的谱线</translation></message>
<message><source>Cyclic spectral coherence</source><translation>循环谱相干</translation></message>
<message><source>highest value in each cell</source><translation>每个单元取最大值</translation></message>
<message><source>%1 rows × %2 columns</source><translation>%1 行 × %2 列</translation></message>
<message><source>pale ends: cone of influence</source><translation>两端浅色区：影响锥</translation></message>
<message><source>Band %1, prewhitened</source><translation>频带 %1，已预白化</translation></message>
<message><source>Band %1</source><translation>频带 %1</translation></message>
<message><source>highest peak %1 Hz</source><translation>最高峰 %1 Hz</translation></message>
<message><source>%1, near %2</source><translation>%1，接近 %2</translation></message>
<message><source>fault lines need the shaft speed and the bearing</source><translation>故障谱线需要轴转速和轴承</translation></message>
<message><source>K = %1, α = %2, tolerance %3</source><translation>K = %1，α = %2，容差 %3</translation></message>
<message><source>%1 iterations</source><translation>迭代 %1 次</translation></message>
<message><source>not converged in %1 iterations</source><translation>迭代 %1 次仍未收敛</translation></message>
<message><source>reconstruction error %1</source><translation>重构误差 %1</translation></message>
<message><source>orthogonality index %1</source><translation>正交性指数 %1</translation></message>
<message><source>Unfamiliar, so no class is given. %1</source><translation>模型不熟悉此信号，因此不给出类别。%1</translation></message>
<message><source>%1, with a mean probability of %2 over %3.</source><translation>%1，在 %3上的平均概率为 %2。</translation></message>
<message><source>one window</source><translation>1 个窗口</translation></message>
<message><source>%1 windows</source><translation>%1 个窗口</translation></message>
<message><source>%1 The model was trained on this recording.</source><translation>%1模型曾用此记录训练。</translation></message>
<message><source>The test set was not scored</source><translation>未对测试集评分</translation></message>
<message><source>Test accuracy %1</source><translation>测试准确率 %1</translation></message>
<message><source>macro F1 %1</source><translation>宏平均 F1 %1</translation></message>
<message><source>Source</source><translation>来源</translation></message>
<message><source>Amplitude</source><translation>幅值</translation></message>
<message><source>Near</source><translation>接近</translation></message>
<message><source>AUC</source><translation>AUC</translation></message>
<message><source>Macro mean</source><translation>宏平均</translation></message>
<message><source>A window has from %1 samples to the span's %2, not %3.</source><translation>窗口的采样点数应在 %1 到区间长度 %2 之间，而不是 %3。</translation></message>
<message><source>It has a value that is not allowed.</source><translation>其中含有不允许的值。</translation></message>
<message><source>It is not a Raceway project, or it is truncated or damaged.</source><translation>这不是 Raceway 项目，或文件不完整、已损坏。</translation></message>
<message><source>The project was saved by a newer Raceway (format %1; this one reads up to %2).</source><translation>此项目由较新版本的 Raceway 保存（格式 %1；本版本最高支持 %2）。</translation></message>
<message><source>The project is damaged</source><translation>项目已损坏</translation></message>
<message><source>A recording has no channels.</source><translation>有一条记录没有通道。</translation></message>
<message><source>A project has at most %1 bytes.</source><translation>项目至多为 %1 字节。</translation></message>
<message><source>This is not the file that the project was saved with. Check its rate, speed and notes.</source><translation>此文件与保存项目时的文件不同。请检查其采样率、转速和注释。</translation></message>
<message><source>%1 has no channel "%2", which the project expects.</source><translation>%1 中没有项目所需的通道“%2”。</translation></message>
<message><source>The channel "%1" is made from one that does not exist.</source><translation>通道“%1”由一个不存在的通道生成。</translation></message>
<message><source>Letter</source><translation>美式信纸</translation></message>
<message><source>Spectrum</source><translation>频谱</translation></message>
<message><source>Envelope</source><translation>包络</translation></message>
<message><source>Scalogram</source><translation>尺度图</translation></message>
<message><source>Spectrogram</source><translation>时频谱图</translation></message>
<message><source>VMD</source><translation>VMD</translation></message>
<message><source>Kurtogram</source><translation>峭度图</translation></message>
<message><source>Cepstrum</source><translation>倒谱</translation></message>
<message><source>Coherence</source><translation>相干</translation></message>
<message><source>The recording on view</source><translation>当前显示的记录</translation></message>
<message><source>All open recordings</source><translation>所有打开的记录</translation></message>
<message><source>The survey</source><translation>巡检结果</translation></message>
<message><source>Its results do not fit its classes.</source><translation>其结果与类别不符。</translation></message>
<message><source>It lacks its samples.</source><translation>缺少采样数据。</translation></message>
<message><source>Fault size</source><translation>故障大小</translation></message>
<message><source>The height of an impact in the middle of the load zone.</source><translation>承载区中央处的冲击幅值。</translation></message>
<message><source>Speed</source><translation>转速</translation></message>
<message><source>Every fault frequency is a fixed multiple of it.</source><translation>每个故障特征频率都是它的固定倍数。</translation></message>
<message><source>Run-up</source><translation>升速</translation></message>
<message><source>How much the speed rises during the recording, which smears every line.</source><translation>记录期间转速上升的幅度，会使每条谱线变得模糊。</translation></message>
<message><source>Load</source><translation>载荷</translation></message>
<message><source>More load makes harder impacts, in a narrower zone.</source><translation>载荷越大，冲击越强，承载区越窄。</translation></message>
<message><source>Slip</source><translation>打滑</translation></message>
<message><source>The balls skid a little, so impacts are not quite evenly spaced.</source><translation>滚动体略有打滑，因此冲击的间隔并不完全均匀。</translation></message>
<message><source>Resonance</source><translation>共振</translation></message>
<message><source>The frequency at which each impact rings the housing.</source><translation>每次冲击激起轴承座振荡的频率。</translation></message>
<message><source>Signal to noise</source><translation>信噪比</translation></message>
<message><source>The machine's vibration over the sensor's noise.</source><translation>机器振动与传感器噪声之比。</translation></message>
<message><source>Imbalance</source><translation>不平衡</translation></message>
<message><source>A tone at shaft speed, with falling harmonics.</source><translation>转频处的单频成分，伴有逐次衰减的谐波。</translation></message>
<message><source>Misalignment</source><translation>不对中</translation></message>
<message><source>Tones at two and four times shaft speed.</source><translation>2 倍和 4 倍转频处的单频成分。</translation></message>
<message><source>Wavelet length</source><translation>小波长度</translation></message>
<message><source>B of cmorB-1. A short wavelet shows when; a long one shows at what frequency.</source><translation>cmorB-1 中的 B。短小波显示何时发生，长小波显示在何频率。</translation></message>
<message><source>Modes (K)</source><translation>模态数 (K)</translation></message>
<message><source>How many bands VMD splits the signal into.</source><translation>VMD 将信号分成的频带数。</translation></message>
<message><source>Penalty (α)</source><translation>惩罚因子 (α)</translation></message>
<message><source>A higher penalty makes each mode narrower.</source><translation>惩罚因子越大，各模态带宽越窄。</translation></message>
<message><source>The answer key would be handed out with the exercises. Put it outside %1.</source><translation>答案会随练习一起分发出去。请将其放在 %1 之外。</translation></message>
<message><source>%1 exists already. Choose another folder, so that no earlier set is lost.</source><translation>%1 已存在。请另选文件夹，以免丢失先前的题组。</translation></message>
<message><source>%1 fault in %2</source><translation>%2 的%1故障</translation></message>
<message><source>%1 fault</source><translation>%1故障</translation></message>
<message><source>%1, with strong evidence</source><translation>%1，依据充分</translation></message>
<message><source>%1 is possible</source><translation>可能存在%1</translation></message>
<message><source>%1 (also: %2)</source><translation>%1（另有：%2）</translation></message>
<message><source>harmonics %1, up to %2 dB above the floor</source><translation>谐波 %1，最多高出噪声本底 %2 dB</translation></message>
<message><source>%1 at %2 Hz, slip %3</source><translation>%1 位于 %2 Hz，打滑率 %3</translation></message>
<message><source>%1: %2 pairs of impacts at this spacing, where chance gives %3</source><translation>%1：有 %2 对冲击符合此间隔，随机情况下为 %3 对</translation></message>
<message><source>Sidebands at shaft speed (%1 Hz): %2</source><translation>间隔为转频（%1 Hz）的边频带：%2</translation></message>
<message><source>Sidebands at cage speed (%1 Hz): %2</source><translation>间隔为保持架频率（%1 Hz）的边频带：%2</translation></message>
<message><source>Squared envelope of %1, prewhitened; spectral kurtosis %2</source><translation>%1 的平方包络，已预白化；谱峭度 %2</translation></message>
<message><source>Squared envelope of %1; spectral kurtosis %2</source><translation>%1 的平方包络；谱峭度 %2</translation></message>
<message><source>Inconclusive: %1.</source><translation>无法判定：%1。</translation></message>
<message><source>No bearing fault found.</source><translation>未发现轴承故障。</translation></message>
<message><source>%1.</source><translation>%1。</translation></message>
<message><source>%1; severity: %2.</source><translation>%1；严重程度：%2。</translation></message>
<message><source>Give the shaft speed and the bearing, or at least its number of elements.</source><translation>请给出轴转速和轴承，或至少给出滚动体个数。</translation></message>
<message><source>Record again with the machine running, for 50 revolutions or more.</source><translation>请在机器运转时重新采集，时长不少于 50 转。</translation></message>
<message><source>Check the speed and the bearing, track orders if the speed varies, and look for a loose part.</source><translation>请核对转速和轴承；若转速有变化，请进行阶次跟踪；并检查有无部件松动。</translation></message>
<message><source>Keep to the usual interval between measurements.</source><translation>保持常规的测量周期。</translation></message>
<message><source>Confirm it with the bearing's true geometry before acting.</source><translation>采取措施前，请用轴承的实际几何参数加以确认。</translation></message>
<message><source>Confirm it with a longer recording, taken close to the bearing, before acting.</source><translation>采取措施前，请在靠近轴承处采集更长的记录加以确认。</translation></message>
<message><source>Check the lubrication, and measure twice as often.</source><translation>检查润滑情况，并将测量频次加倍。</translation></message>
<message><source>Plan to replace the bearing at the next stop, and measure weekly until then.</source><translation>计划在下次停机时更换轴承，在此之前每周测量一次。</translation></message>
<message><source>Replace the bearing as soon as the machine can be stopped.</source><translation>一旦机器可以停机，立即更换轴承。</translation></message>
<message><source>Inconclusive</source><translation>无法判定</translation></message>
<message><source>No fault found</source><translation>未发现故障</translation></message>
<message><source>Speed in the signal: %1 rpm.</source><translation>信号中的转速：%1 rpm。</translation></message>
<message><source>Overall velocity %1 mm/s RMS (%2)</source><translation>速度总值 %1 mm/s RMS（%2）</translation></message>
<message><source>%1: ISO 20816-3 zone %2, which rates the machine and not the bearing.</source><translation>%1：ISO 20816-3 区域 %2，该评级针对整机而非轴承。</translation></message>
<message><source>A family at %1 Hz: %2</source><translation>%1 Hz 处的谱线族：%2</translation></message>
<message><source>The band %1 to %2 Hz must rise and lie between 0 and %3 Hz, which is half the sample rate.</source><translation>频带 %1 至 %2 Hz 须由低到高，且位于 0 到 %3 Hz（采样率的一半）之间。</translation></message>
<message><source>Automatic</source><translation>自动</translation></message>
<message><source>Comma</source><translation>逗号</translation></message>
<message><source>Semicolon</source><translation>分号</translation></message>
<message><source>Tab</source><translation>制表符</translation></message>
<message><source>Spaces</source><translation>空格</translation></message>
<message><source>Vertical bar</source><translation>竖线</translation></message>
<message><source>Point</source><translation>点</translation></message>
<message><source>Milliseconds</source><translation>毫秒</translation></message>
<message><source>Microseconds</source><translation>微秒</translation></message>
<message><source>Nanoseconds</source><translation>纳秒</translation></message>
<message><source>Signal</source><translation>信号</translation></message>
<message><source>Speed (rpm)</source><translation>转速 (rpm)</translation></message>
<message><source>Ignore</source><translation>忽略</translation></message>
<message><source>Not known</source><translation>未知</translation></message>
<message><source>1: over 300 kW</source><translation>1：300 kW 以上</translation></message>
<message><source>2: 15 to 300 kW</source><translation>2：15 至 300 kW</translation></message>
<message><source>Rigid</source><translation>刚性</translation></message>
<message><source>Flexible</source><translation>柔性</translation></message>
<message><source>Cursor</source><translation>光标</translation></message>
<message><source>Harmonics</source><translation>谐波</translation></message>
<message><source>Sidebands</source><translation>边频带</translation></message>
<message><source>Difference</source><translation>差值</translation></message>
<message><source>Low-pass</source><translation>低通</translation></message>
<message><source>High-pass</source><translation>高通</translation></message>
<message><source>Band-pass</source><translation>带通</translation></message>
<message><source>Band-stop</source><translation>带阻</translation></message>
<message><source>The sample rate of "%1" is not known. Give it with --rate, or in a manifest's rate_hz column.</source><translation>“%1”的采样率未知。请用 --rate 给出，或填入清单的 rate_hz 列。</translation></message>
<message><source>There is no channel "%1". The channels are: %2.</source><translation>没有通道“%1”。可用的通道有：%2。</translation></message>
<message><source>"%1" fits more than one channel. Choose one of: %2.</source><translation>“%1”匹配多个通道。请选择以下之一：%2。</translation></message>
<message><source>Sample %1 is outside "%2", which has %3 samples.</source><translation>第 %1 个采样点超出了“%2”的范围，其只有 %3 个采样点。</translation></message>
<message><source>%1 samples from sample %2 run past the end of "%3", which has %4.</source><translation>从第 %2 个采样点起的 %1 个采样点超出了“%3”的末尾，其只有 %4 个。</translation></message>
<message><source>%1 samples of "%2" are too few to analyse; at least %3 are needed.</source><translation>“%2”的 %1 个采样点太少，无法分析；至少需要 %3 个。</translation></message>
<message><source>Confusion matrix</source><translation>混淆矩阵</translation></message>
<message><source>Predicted class</source><translation>预测类别</translation></message>
<message><source>True class</source><translation>真实类别</translation></message>
<message><source>Loss (cross-entropy)</source><translation>损失（交叉熵）</translation></message>
<message><source>Accuracy (%)</source><translation>准确率 (%)</translation></message>
<message><source>Epoch</source><translation>轮次</translation></message>
<message><source>Validation</source><translation>验证</translation></message>
<message><source>ROC</source><translation>ROC</translation></message>
<message><source>False-positive rate</source><translation>假正率</translation></message>
<message><source>True-positive rate</source><translation>真正率</translation></message>
<message><source>t-SNE</source><translation>t-SNE</translation></message>
<message><source>Reset zoom</source><translation>重置缩放</translation></message>
<message><source>The wheel zooms, dragging pans, and a double click resets.</source><translation>滚轮缩放，拖动平移，双击重置。</translation></message>
<message><source>Root mean square: the overall level.</source><translation>均方根值：振动的总体水平。</translation></message>
<message><source>Peak over RMS. Impacts raise it.</source><translation>峰值与有效值之比。冲击会使其升高。</translation></message>
<message><source>3 for Gaussian noise, and higher with impacts.</source><translation>高斯噪声为 3，有冲击时更高。</translation></message>
<message><source>Views</source><translation>视图</translation></message>
<message><source>How much of each frequency the signal holds.</source><translation>信号中各频率成分的大小。</translation></message>
<message><source>How often a band is struck. A bearing's faults show here first.</source><translation>某一频带受冲击的频率。轴承故障最先在此显现。</translation></message>
<message><source>The wavelet transform: which frequencies ring at each moment.</source><translation>小波变换：每一时刻有哪些频率在振荡。</translation></message>
<message><source>Short spectra, one after another in time.</source><translation>按时间依次排列的短时频谱。</translation></message>
<message><source>Variational mode decomposition: the signal split into a few bands that it finds itself.</source><translation>变分模态分解：将信号分成若干个自动确定的频带。</translation></message>
<message><source>Which band holds the most impacts.</source><translation>哪个频带的冲击最强。</translation></message>
<message><source>The spectrum of the log spectrum, which finds evenly spaced lines.</source><translation>对数频谱的频谱，用于发现等间隔的谱线。</translation></message>
<message><source>Which carriers are modulated, and how fast.</source><translation>哪些载波受到调制，以及调制的快慢。</translation></message>
<message><source>What a click on a plot places. It snaps to the nearest peak; sidebands and a difference take two clicks.</source><translation>在图上单击时放置的标记。它会吸附到最近的谱峰；边频带和差值需要单击两次。</translation></message>
<message><source>Take the cursor's frequency, or its spacing, as the shaft speed.</source><translation>将光标的频率或其间隔设为轴转速。</translation></message>
<message><source>Pin a note at the cursor, or edit the one there.</source><translation>在光标处添加注释，或编辑已有注释。</translation></message>
<message><source>All %1 samples. Drag to select a span.</source><translation>全部 %1 个采样点。拖动以选择区间。</translation></message>
<message><source>%1 to %2 s, %3 samples. Click to clear.</source><translation>%1 至 %2 s，%3 个采样点。单击以清除。</translation></message>
<message><source>Previous</source><translation>上一个</translation></message>
<message><source>Next</source><translation>下一个</translation></message>
<message><source>No cursor</source><translation>无光标</translation></message>
<message><source>Set speed</source><translation>设为转速</translation></message>
<message><source>Listen</source><translation>试听</translation></message>
<message><source>Note…</source><translation>注释…</translation></message>
<message><source>Export…</source><translation>导出…</translation></message>
<message><source>Peak table</source><translation>谱峰表</translation></message>
<message><source>the first</source><translation>第一个</translation></message>
<message><source>from the files</source><translation>取自文件</translation></message>
<message><source>Learn from</source><translation>基线记录数</translation></message>
<message><source>How many early recordings are healthy. The alarms' limits are learnt from them.</source><translation>早期正常记录的条数。报警限值由这些记录学习得到。</translation></message>
<message><source>Machine</source><translation>机器</translation></message>
<message><source>A manifest can give each recording its own machine, which then wins over these fields.</source><translation>清单可为每条记录指定各自的机器，且优先于这些字段。</translation></message>
<message><source>Files or manifest…</source><translation>文件或清单…</translation></message>
<message><source>From the files</source><translation>取自文件</translation></message>
<message><source>first quarter</source><translation>前四分之一</translation></message>
<message><source>Indicators</source><translation>指标</translation></message>
<message><source>Waterfall</source><translation>瀑布图</translation></message>
<message><source>Table</source><translation>表格</translation></message>
<message><source>And %1 more.</source><translation>另有 %1 条。</translation></message>
<message><source>Click a heading to sort. Double-click a row to open its recording.</source><translation>单击表头可排序。双击某行可打开其记录。</translation></message>
<message><source>Click a point to open its recording.</source><translation>单击某点可打开其记录。</translation></message>
<message><source>Choose a bearing</source><translation>选择轴承</translation></message>
<message><source>Catalogue</source><translation>轴承库</translation></message>
<message><source>Geometry</source><translation>几何参数</translation></message>
<message><source>Count one row of elements. Give both diameters in one unit.</source><translation>滚动体只计一列。两个直径请用同一单位。</translation></message>
<message><source>Elements</source><translation>滚动体个数</translation></message>
<message><source>Element diameter</source><translation>滚动体直径</translation></message>
<message><source>Pitch diameter</source><translation>节圆直径</translation></message>
<message><source>Contact angle (°)</source><translation>接触角 (°)</translation></message>
<message><source>Orders</source><translation>阶次</translation></message>
<message><source>Multiples of shaft speed. BSF is the single spin, which some makers list doubled.</source><translation>转频的倍数。BSF 为单倍自转频率，有些厂家列出的是其两倍。</translation></message>
<message><source>Estimate</source><translation>估算</translation></message>
<message><source>The orders are estimated to a few percent, so evidence is never called strong.</source><translation>估算的阶次有百分之几的误差，因此依据不会被评为充分。</translation></message>
<message><source>A name, to keep it in your catalogue</source><translation>名称，用于存入您的轴承库</translation></message>
<message><source>Use this bearing</source><translation>使用此轴承</translation></message>
<message><source>Search by designation or source</source><translation>按型号或来源搜索</translation></message>
<message><source>Import CSV…</source><translation>导入 CSV…</translation></message>
<message><source>Bearings of one designation differ between makers. Check the number of elements.</source><translation>同一型号的轴承因厂家而异。请核对滚动体个数。</translation></message>
<message><source>Import bearings</source><translation>导入轴承</translation></message>
<message><source>CSV table (*.csv *.txt *.tsv)</source><translation>CSV 表格 (*.csv *.txt *.tsv)</translation></message>
<message><source>No bearing matches. Give its geometry, its orders or its number of elements instead.</source><translation>没有匹配的轴承。请改为给出其几何参数、故障阶次或滚动体个数。</translation></message>
<message><source>%1 is missing or out of range.</source><translation>%1缺失或超出范围。</translation></message>
<message><source>Search or describe…</source><translation>搜索或描述…</translation></message>
<message><source>Enter a %1 from %2 to %3, with no thousands separator.</source><translation>请输入 %2 到 %3 之间的%1，不要带千位分隔符。</translation></message>
<message><source>Label recordings</source><translation>标注记录</translation></message>
<message><source>Label</source><translation>标签</translation></message>
<message><source>Group</source><translation>分组</translation></message>
<message><source>Condition</source><translation>工况</translation></message>
<message><source>Other bearings</source><translation>其他轴承</translation></message>
<message><source>Known lines</source><translation>已知谱线</translation></message>
<message><source>ISO group</source><translation>ISO 组别</translation></message>
<message><source>Support</source><translation>支承</translation></message>
<message><source>Add files…</source><translation>添加文件…</translation></message>
<message><source>Remove</source><translation>移除</translation></message>
<message><source>Save and use…</source><translation>保存并使用…</translation></message>
<message><source>Give each file a label. Name the physical bearing under Group, so that a model is tested on bearings it has not seen. Select several cells to fill them at once. Empty cells are taken from the file.</source><translation>为每个文件指定标签。在“分组”中填写实物轴承的名称，以便用模型未见过的轴承进行测试。选中多个单元格可一次填写。空单元格的值取自文件。</translation></message>
<message><source>%1 has no label.</source><translation>%1 没有标签。</translation></message>
<message><source>Add some files first.</source><translation>请先添加文件。</translation></message>
<message><source>Discard the labels that you typed?</source><translation>要放弃已输入的标签吗？</translation></message>
<message><source>Import preview</source><translation>导入预览</translation></message>
<message><source>The file's first lines</source><translation>文件的前几行</translation></message>
<message><source>Separator</source><translation>分隔符</translation></message>
<message><source>Decimal mark</source><translation>小数点符号</translation></message>
<message><source>Time is in</source><translation>时间单位</translation></message>
<message><source>Samples in one second.</source><translation>每秒的采样点数。</translation></message>
<message><source>What column %1 holds</source><translation>第 %1 列的内容</translation></message>
<message><source>Signals at %1 Hz: %2.</source><translation>采样率为 %1 Hz 的信号：%2。</translation></message>
<message><source>Every frequency depends on the sample rate. Enter it, or mark the column that holds time.</source><translation>所有频率都取决于采样率。请输入采样率，或标出时间所在的列。</translation></message>
<message><source>Time (s)</source><translation>时间 (s)</translation></message>
<message><source>Sample</source><translation>采样点</translation></message>
<message><source>Remember for files of this shape</source><translation>对同类格式的文件记住此设定</translation></message>
<message><source>Open</source><translation>打开</translation></message>
<message><source>From %1</source><translation>来自%1</translation></message>
<message><source>Names the samples' unit on the axes. It converts nothing.</source><translation>仅用于在坐标轴上标注采样值的单位，不做任何换算。</translation></message>
<message><source>The shaft's speed while recording.</source><translation>采集时轴的转速。</translation></message>
<message><source>Its geometry fixes the fault frequencies.</source><translation>其几何参数决定故障特征频率。</translation></message>
<message><source>Ball-pass frequency, outer race: how often a ball passes one spot of it.</source><translation>外圈滚动体通过频率：滚动体经过外圈上某一点的频率。</translation></message>
<message><source>Ball-pass frequency, inner race: how often a ball passes one spot of it.</source><translation>内圈滚动体通过频率：滚动体经过内圈上某一点的频率。</translation></message>
<message><source>Twice the ball-spin frequency: a damaged ball strikes both races in each spin.</source><translation>滚动体自转频率的两倍：受损滚动体每自转一周，与内、外圈各撞击一次。</translation></message>
<message><source>Fundamental train frequency: how fast the cage turns.</source><translation>保持架频率：保持架旋转的快慢。</translation></message>
<message><source>Not in the file.</source><translation>文件中没有此项。</translation></message>
<message><source>Not in the file. Enter it to see fault lines.</source><translation>文件中没有此项。输入后可显示故障谱线。</translation></message>
<message><source>Filter, convert or track…</source><translation>滤波、换算或跟踪…</translation></message>
<message><source>Dismiss</source><translation>关闭</translation></message>
<message><source>%1 earlier messages: point here to read them.&#10;</source><translation>%1 条较早的消息：将鼠标移到此处查看。&#10;</translation></message>
<message><source>gear mesh 23x; mains 50 Hz</source><translation>齿轮啮合 23x; 电源 50 Hz</translation></message>
<message><source>Others</source><translation>其他轴承</translation></message>
<message><source>The shaft's other bearings, with semicolons between them.</source><translation>同一轴上的其他轴承，以半角分号分隔。</translation></message>
<message><source>Gear mesh, vane pass or mains, as multiples of shaft speed (23x) or in Hz. They are marked, and never taken for a fault.</source><translation>齿轮啮合、叶片通过或电源频率，以转频倍数（23x）或 Hz 表示。它们会被标出，且不会被当作故障。</translation></message>
<message><source>With the support and the unit, it gives the ISO 20816-3 zone.</source><translation>结合支承类型和单位，可得出 ISO 20816-3 区域。</translation></message>
<message><source>Rigid if the machine's lowest resonance is well above its speed.</source><translation>若机器的最低固有频率远高于其转频，则为刚性。</translation></message>
<message><source>More about the machine</source><translation>更多机器信息</translation></message>
<message><source>Make a channel</source><translation>生成通道</translation></message>
<message><source>These steps, from the top down, make a new channel.</source><translation>按从上到下的顺序执行这些步骤，生成新通道。</translation></message>
<message><source>Sensitivity</source><translation>灵敏度</translation></message>
<message><source>Turns a sensor's volts into motion.</source><translation>将传感器的电压换算为振动量。</translation></message>
<message><source>Convert to</source><translation>换算为</translation></message>
<message><source>Integration leaves out what lies below 2 Hz.</source><translation>积分时会略去 2 Hz 以下的成分。</translation></message>
<message><source>Filter</source><translation>滤波器</translation></message>
<message><source>Eighth-order Butterworth, with no delay.</source><translation>八阶巴特沃斯滤波器，无延迟。</translation></message>
<message><source>From (Hz)</source><translation>下限 (Hz)</translation></message>
<message><source>To (Hz)</source><translation>上限 (Hz)</translation></message>
<message><source>Track orders by</source><translation>阶次跟踪通道</translation></message>
<message><source>A channel of tachometer pulses, or of the speed in rpm.</source><translation>转速计脉冲通道，或以 rpm 为单位的转速通道。</translation></message>
<message><source>Pulses a turn</source><translation>每转脉冲数</translation></message>
<message><source>Make the channel</source><translation>生成通道</translation></message>
<message><source>none</source><translation>无</translation></message>
<message><source>As it is</source><translation>保持原样</translation></message>
<message><source>Cepstrum prewhitening</source><translation>倒谱预白化</translation></message>
<message><source>Find the fault in a rolling bearing from its vibration.</source><translation>根据振动找出滚动轴承的故障。</translation></message>
<message><source>Or drop recordings, a folder or a project anywhere in this window.</source><translation>也可将记录、文件夹或项目拖到此窗口的任意位置。</translation></message>
<message><source>Its notes and settings stay in the project.</source><translation>其注释和设置仍保留在项目中。</translation></message>
<message><source>Where is %1?</source><translation>%1 在哪里？</translation></message>
<message><source>Sample rate (Hz)</source><translation>采样率 (Hz)</translation></message>
<message><source>Shaft speed (rpm)</source><translation>轴转速 (rpm)</translation></message>
<message><source>At what rate was %1 sampled?</source><translation>%1 的采样率是多少？</translation></message>
<message><source>The file gives no usable rate for "%1" (%2 samples), and every frequency depends on it. %3</source><translation>文件未给出“%1”（%2 个采样点）的可用采样率，而所有频率都取决于它。%3</translation></message>
<message><source>Open a recording…</source><translation>打开记录…</translation></message>
<message><source>Try a demo fault</source><translation>试用演示故障</translation></message>
<message><source>Train on demo data</source><translation>用演示数据训练</translation></message>
<message><source>Locate the file…</source><translation>查找文件…</translation></message>
<message><source>optional</source><translation>可选</translation></message>
<message><source>missing</source><translation>缺失</translation></message>
<message><source>rate?</source><translation>采样率？</translation></message>
<message><source>%1: %2 samples</source><translation>%1：%2 个采样点</translation></message>
<message><source>Ends training and keeps the best model so far.</source><translation>结束训练，并保留目前最佳的模型。</translation></message>
<message><source>Models</source><translation>模型</translation></message>
<message><source>Demo (simulated)</source><translation>演示（仿真）</translation></message>
<message><source>Choose or label data</source><translation>选择或标注数据</translation></message>
<message><source>modes=5 epochs=20</source><translation>modes=5 epochs=20</translation></message>
<message><source>Size</source><translation>规模</translation></message>
<message><source>Compact suits a laptop, and trains with added noise. Paper size is as published.</source><translation>“紧凑”适合笔记本电脑，训练时会添加噪声。“论文规模”与发表的一致。</translation></message>
<message><source>What the test set holds. The stricter the split, the more its score says.</source><translation>测试集的构成。划分越严格，得分越有说服力。</translation></message>
<message><source>Protocol</source><translation>实验方案</translation></message>
<message><source>A paper's window counts, with its shuffled split.</source><translation>论文中的窗口数，采用其随机打乱的划分。</translation></message>
<message><source>SNR (dB)</source><translation>信噪比 (dB)</translation></message>
<message><source>Adds Gaussian noise to every window, in training and evaluation.</source><translation>在训练和评估时向每个窗口添加高斯噪声。</translation></message>
<message><source>Fixes the split, the first weights and the noise.</source><translation>固定数据划分、初始权重和噪声。</translation></message>
<message><source>KEY=VALUE pairs. The keys: %1.</source><translation>KEY=VALUE 键值对。可用的键：%1。</translation></message>
<message><source>Kind</source><translation>类型</translation></message>
<message><source>Seeds</source><translation>随机种子数</translation></message>
<message><source>Each row is the mean of this many runs.</source><translation>每行结果为这么多次运行的均值。</translation></message>
<message><source>Grid</source><translation>网格</translation></message>
<message><source>Settings and their values, such as modes=3,4,5 alpha=1000,2000.</source><translation>设置项及其取值，如 modes=3,4,5 alpha=1000,2000。</translation></message>
<message><source>Correct the number that is marked in the settings.</source><translation>请更正设置中标出的数值。</translation></message>
<message><source>Run experiment</source><translation>运行实验</translation></message>
<message><source>Save…</source><translation>保存…</translation></message>
<message><source>Evaluate on the dataset</source><translation>在数据集上评估</translation></message>
<message><source>Classify the open recording</source><translation>对打开的记录分类</translation></message>
<message><source>%1 test windows</source><translation>%1 个测试窗口</translation></message>
<message><source>stopped early; best model kept, from epoch %1</source><translation>已提前停止；保留了第 %1 轮的最佳模型</translation></message>
<message><source>Plots</source><translation>图表</translation></message>
<message><source>Scores</source><translation>得分</translation></message>
<message><source>Click a cell or a point to see its windows. Right-click a plot to export it.</source><translation>单击单元格或点可查看其窗口。右键单击图表可导出。</translation></message>
<message><source>No experiment yet</source><translation>暂无实验</translation></message>
<message><source>Choose one on the right. It uses the dataset and model above it.</source><translation>请在右侧选择一个实验。它使用其上方的数据集和模型。</translation></message>
<message><source>No model yet</source><translation>暂无模型</translation></message>
<message><source>Choose a dataset and press Train. The demo dataset needs no files.</source><translation>选择数据集并单击“训练”。演示数据集无需任何文件。</translation></message>
<message><source>Paused · %1</source><translation>已暂停 · %1</translation></message>
<message><source>%1 · about %2 left</source><translation>%1 · 约剩 %2</translation></message>
<message><source>No scores yet.</source><translation>暂无得分。</translation></message>
<message><source>Accuracy %1</source><translation>准确率 %1</translation></message>
<message><source>validation</source><translation>验证</translation></message>
<message><source>test, so far</source><translation>测试（截至目前）</translation></message>
<message><source>Validation accuracy %1</source><translation>验证准确率 %1</translation></message>
<message><source>Accuracy so far %1</source><translation>目前准确率 %1</translation></message>
<message><source>test</source><translation>测试</translation></message>
<message><source>Click a piece of evidence to see it on the plot.</source><translation>单击某条依据，可在图上查看。</translation></message>
<message><source>Frame</source><translation>帧长</translation></message>
<message><source>Short frames show when; long frames show at what frequency.</source><translation>短帧显示何时发生，长帧显示在何频率。</translation></message>
<message><source>Tolerance</source><translation>容差</translation></message>
<message><source>Iteration stops when the modes change by less than this.</source><translation>模态的变化小于此值时停止迭代。</translation></message>
<message><source>Bright cells hold impacts. Click one to take the envelope of its band.</source><translation>明亮的单元含有冲击。单击即可对其频带求包络。</translation></message>
<message><source>A peak at a time T stands for harmonics or sidebands that are 1/T apart.</source><translation>时间 T 处的峰表示间隔为 1/T 的谐波或边频带。</translation></message>
<message><source>A fault makes a column at its frequency, across the carriers that it rings.</source><translation>故障会在其特征频率处形成一条竖线，贯穿它所激起的各载波频率。</translation></message>
<message><source>Frequency</source><translation>频率</translation></message>
<message><source>Cycles a second, cycles a minute, or multiples of shaft speed.</source><translation>每秒周数、每分钟周数，或转频的倍数。</translation></message>
<message><source>Overlay</source><translation>叠加</translation></message>
<message><source>A baseline or any other open channel, drawn behind in orange.</source><translation>基线或任何其他已打开的通道，以橙色绘制在背景中。</translation></message>
<message><source>Window</source><translation>窗函数</translation></message>
<message><source>Hann suits most signals. Flat top reads amplitudes best; uniform resolves best.</source><translation>汉宁窗适合大多数信号。平顶窗幅值最准；矩形窗分辨率最高。</translation></message>
<message><source>Averaging</source><translation>平均</translation></message>
<message><source>How the spectra of overlapping segments are combined.</source><translation>各重叠段频谱的合并方式。</translation></message>
<message><source>Segment</source><translation>段长</translation></message>
<message><source>Longer segments resolve closer lines; shorter ones average more.</source><translation>段越长，越能分辨相近的谱线；段越短，平均次数越多。</translation></message>
<message><source>As recorded</source><translation>保持原始单位</translation></message>
<message><source>Show in</source><translation>显示单位</translation></message>
<message><source>Integrates or differentiates. It needs the recording's unit.</source><translation>进行积分或微分。需要已知记录的单位。</translation></message>
<message><source>Scaling</source><translation>幅值类型</translation></message>
<message><source>Peak, RMS and peak-to-peak measure tones. PSD, power in each Hz, measures noise.</source><translation>峰值、有效值和峰峰值用于度量单频成分。PSD 即每 Hz 的功率，用于度量噪声。</translation></message>
<message><source>Axis</source><translation>坐标轴</translation></message>
<message><source>%1 samples</source><translation>%1 个采样点</translation></message>
<message><source>Range (dB)</source><translation>范围 (dB)</translation></message>
<message><source>How far below the highest value the colours reach.</source><translation>颜色所覆盖的、低于最大值的范围。</translation></message>
<message><source>Prewhiten</source><translation>预白化</translation></message>
<message><source>Cepstrum prewhitening removes tones and resonances, and leaves the impacts.</source><translation>倒谱预白化可去除单频成分和共振，保留冲击。</translation></message>
<message><source>Multiples of each fault frequency to draw.</source><translation>每个故障特征频率要绘制的倍频数。</translation></message>
<message><source>Drag the band on the upper plot onto a resonance. A click there restores the default.</source><translation>将上图中的频带拖到共振峰上。在该图上单击可恢复默认值。</translation></message>
<message><source>Wavelet</source><translation>小波</translation></message>
<message><source>cmor1.5-1 shows single impacts; cmor100-1, the paper's choice, shows narrow lines.</source><translation>cmor1.5-1 显示单次冲击；论文所用的 cmor100-1 显示窄谱线。</translation></message>
<message><source>Rows</source><translation>行数</translation></message>
<message><source>Zoom with the wheel, or with Ctrl for frequency. What you see is computed afresh.</source><translation>用滚轮缩放，按住 Ctrl 可缩放频率。可见部分会重新计算。</translation></message>
<message><source>%1 s   %2 Hz   %3</source><translation>%1 s   %2 Hz   %3</translation></message>
<message><source>%1 on the test set (%)</source><translation>测试集上的%1 (%)</translation></message>
<message><source>Frequency (Hz)</source><translation>频率 (Hz)</translation></message>
<message><source>Amplitude (dB re %1, peak)</source><translation>幅值（dB，基准 %1，峰值）</translation></message>
<message><source>Bands</source><translation>频带数</translation></message>
<message><source>Spectral kurtosis</source><translation>谱峭度</translation></message>
<message><source>Carrier frequency (Hz)</source><translation>载波频率 (Hz)</translation></message>
<message><source>Cyclic frequency</source><translation>循环频率</translation></message>
<message><source>%1 on %2 Hz   %3</source><translation>%1，载波 %2 Hz   %3</translation></message>
<message><source>Fault indicators</source><translation>故障指标</translation></message>
<message><source>These need the shaft speed and the bearing.</source><translation>这些指标需要轴转速和轴承。</translation></message>
<message><source>Tallest peak: %1</source><translation>最高峰：%1</translation></message>
<message><source>dB re %1</source><translation>dB，基准 %1</translation></message>
<message><source>Quefrency (s)</source><translation>倒频率 (s)</translation></message>
<message><source>Band (dB)</source><translation>频带 (dB)</translation></message>
<message><source>Spectrum (Hz)</source><translation>频谱 (Hz)</translation></message>
<message><source>Envelope spectrum (Hz)</source><translation>包络谱 (Hz)</translation></message>
<message><source>Mode %1 · centre %2 Hz</source><translation>模态 %1 · 中心频率 %2 Hz</translation></message>
<message><source>%1, peak</source><translation>%1，峰值</translation></message>
<message><source>Reconstruction</source><translation>重构</translation></message>
<message><source>Residual</source><translation>残差</translation></message>
<message><source>Page %1 of %2</source><translation>第 %1 页，共 %2 页</translation></message>
<message><source>The logo %1 cannot be read: %2.</source><translation>无法读取徽标 %1：%2。</translation></message>
<message><source>Vibration analysis report</source><translation>振动分析报告</translation></message>
<message><source>Measuring point</source><translation>测点</translation></message>
<message><source>Date</source><translation>日期</translation></message>
<message><source>Analyst</source><translation>分析人员</translation></message>
<message><source>Recommended action</source><translation>建议措施</translation></message>
<message><source>Warnings</source><translation>警告</translation></message>
<message><source>Model's answer</source><translation>模型的判断</translation></message>
<message><source>Measurement</source><translation>测量</translation></message>
<message><source>Each recording's spectrum, oldest at the front. Those in alarm are orange.</source><translation>各记录的频谱，最早的在最前面。报警的记录为橙色。</translation></message>
<message><source>Evaluation results</source><translation>评估结果</translation></message>
<message><source>Training results</source><translation>训练结果</translation></message>
<message><source>Confusion matrix (test set)</source><translation>混淆矩阵（测试集）</translation></message>
<message><source>ROC (test set)</source><translation>ROC（测试集）</translation></message>
<message><source>t-SNE (test set)</source><translation>t-SNE（测试集）</translation></message>
<message><source>Scores on the test set</source><translation>测试集得分</translation></message>
<message><source>Appendix</source><translation>附录</translation></message>
<message><source>What is needed to repeat every figure.</source><translation>复现每项结果所需的信息。</translation></message>
<message><source>Left out</source><translation>已略去</translation></message>
<message><source>Close</source><translation>关闭</translation></message>
<message><source>Report on</source><translation>报告对象</translation></message>
<message><source>Logo</source><translation>徽标</translation></message>
<message><source>Choose…</source><translation>选择…</translation></message>
<message><source>Pictures (*.png *.jpg *.jpeg *.svg)</source><translation>图片 (*.png *.jpg *.jpeg *.svg)</translation></message>
<message><source>About the recording on view. An empty field brings back Raceway's words.</source><translation>针对当前显示的记录。留空则恢复 Raceway 的文字。</translation></message>
<message><source>Action</source><translation>措施</translation></message>
<message><source>Include</source><translation>包含</translation></message>
<message><source>Paper</source><translation>纸张</translation></message>
<message><source>Pages: %1</source><translation>页数：%1</translation></message>
<message><source>Save as PDF…</source><translation>另存为 PDF…</translation></message>
<message><source>Note at %1: %2</source><translation>%1 处的注释：%2</translation></message>
<message><source>Not included. %1</source><translation>未包含。%1</translation></message>
<message><source>The bearing</source><translation>轴承</translation></message>
<message><source>The inner ring turns with the shaft and carries the balls and their cage round. The yellow band is the load zone.</source><translation>内圈随轴旋转，带动滚动体及保持架公转。黄色带为承载区。</translation></message>
<message><source>Lesson</source><translation>课程</translation></message>
<message><source>Show</source><translation>显示答案</translation></message>
<message><source>Step %1 of %2</source><translation>第 %1 步，共 %2 步</translation></message>
<message><source>Fault</source><translation>故障</translation></message>
<message><source>And also</source><translation>同时存在</translation></message>
<message><source>A second fault in the same bearing.</source><translation>同一轴承中的第二种故障。</translation></message>
<message><source>Analysis</source><translation>分析</translation></message>
<message><source>Twenty unlabelled recordings for students, and the answers in a file of their own.</source><translation>供学生使用的二十条无标签记录，答案另存于单独的文件。</translation></message>
<message><source>Open in Analyse</source><translation>在“分析”中打开</translation></message>
<message><source>Export exercises…</source><translation>导出练习…</translation></message>
<message><source>Real time</source><translation>实时</translation></message>
<message><source>%1× slower</source><translation>放慢 %1×</translation></message>
<message><source>Slow motion</source><translation>慢放</translation></message>
<message><source>Envelope spectrum</source><translation>包络谱</translation></message>
<message><source>Spectra of the modes</source><translation>各模态的频谱</translation></message>
<message><source>g, peak</source><translation>g，峰值</translation></message>
<message><source>Why the spectrum hides a fault</source><translation>频谱为何会掩盖故障</translation></message>
<message><source>This machine is healthy, but out of balance. Its spectrum has the shaft's tones on the far left, and a low hump where roughness rings the housing.</source><translation>这台机器的轴承正常，但存在不平衡。频谱最左侧是转频及其谐波，另有一个低矮的隆起，是表面粗糙度激起轴承座共振所致。</translation></message>
<message><source>Now the outer race has a pit, and a ball strikes it 106 times a second. Look for a line at 106 Hz: there is next to none. Each impact is so brief that its energy goes into ringing the housing, near 3 kHz.</source><translation>现在外圈上有一个点蚀坑，滚动体每秒撞击它 106 次。找找 106 Hz 处的谱线：几乎没有。每次冲击都极为短暂，其能量都用于激起轴承座在 3 kHz 附近的共振。</translation></message>
<message><source>The fault lies in how often the ringing starts, not in its pitch. Keep only the ringing, trace its outline and take the spectrum of that: this is the envelope spectrum, and BPFO stands out.</source><translation>故障信息在于振荡被激起的频次，而不在其音调高低。只保留振荡部分，勾出其轮廓，再对轮廓求频谱：这就是包络谱，BPFO 清晰可见。</translation></message>
<message><source>The four signatures</source><translation>四种故障特征</translation></message>
<message><source>Outer race. The defect stays in the load zone, so each ball strikes it equally hard. The envelope has BPFO and its harmonics, with nothing beside them.</source><translation>外圈。缺陷始终位于承载区，因此每个滚动体撞击它的力度相同。包络谱中有 BPFO 及其谐波，两侧没有边频带。</translation></message>
<message><source>Inner race. The defect turns with the shaft, in and out of the load zone. Its impacts swell and fade once a turn, so BPFI has neighbours at shaft speed.</source><translation>内圈。缺陷随轴旋转，不断进出承载区。其冲击每转强弱变化一次，因此 BPFI 两侧有间隔为转频的边频带。</translation></message>
<message><source>Ball. The defect strikes both races in each spin, at 2×BSF. The cage carries the ball through the load zone, so its neighbours are at cage speed.</source><translation>滚动体。每自转一周，缺陷与内、外圈各撞击一次，频率为 2×BSF。保持架带着滚动体经过承载区，因此边频带的间隔为保持架频率。</translation></message>
<message><source>Cage. A crack knocks once in each turn of the cage, which is slower than the shaft. The lines crowd together at FTF, about 0.4 times shaft speed.</source><translation>保持架。保持架比轴转得慢，每转一周，裂纹撞击一次。谱线以 FTF 为间隔密集排列，约为转频的 0.4 倍。</translation></message>
<message><source>Watch the defect pass the bottom of the bearing. There the load is greatest, and so are its impacts. The waveform swells once in each turn of the shaft.</source><translation>观察缺陷经过轴承底部。那里载荷最大，冲击也最强。轴每转一周，波形就增强一次。</translation></message>
<message><source>A swelling at 29.5 Hz multiplies the impacts, and a product of two frequencies holds their sum and their difference. So lines stand 29.5 Hz to either side of BPFI.</source><translation>29.5 Hz 的起伏与冲击相乘，而两个频率的乘积包含它们的和频与差频。因此 BPFI 两侧相距 29.5 Hz 处各有谱线。</translation></message>
<message><source>At a lower speed every line moves down, and the sidebands close in. Their spacing names the part that carries the defect round.</source><translation>转速降低时，每条谱线都向低频移动，边频带也随之靠拢。边频带的间隔指明了带着缺陷旋转的部件。</translation></message>
<message><source>Choosing a band</source><translation>选择频带</translation></message>
<message><source>This band lies on the shaft's tones and on noise. The fault is there, yet the envelope shows little of it.</source><translation>此频带落在转频成分和噪声上。故障确实存在，包络谱却几乎显示不出来。</translation></message>
<message><source>The scalogram shows where the impacts are: short upright strokes near 4.2 kHz.</source><translation>尺度图显示了冲击所在：4.2 kHz 附近的短竖线。</translation></message>
<message><source>With the band on the resonance, the fault is plain. Drag the band yourself, and narrow it: a band can only show modulation that is slower than its width.</source><translation>将频带对准共振后，故障一目了然。请自己拖动频带并将其缩窄：频带只能显示频率低于其带宽的调制。</translation></message>
<message><source>Time against frequency</source><translation>时间与频率的权衡</translation></message>
<message><source>A short wavelet sees each impact by itself, but smears it over a wide range of frequencies.</source><translation>短小波能分辨每一次冲击，但会将其抹散到很宽的频率范围。</translation></message>
<message><source>A long wavelet spans several impacts. It loses when they came, and resolves the lines that are BPFO apart. No wavelet is sharp in both directions.</source><translation>长小波跨越多次冲击。它丢失了冲击发生的时刻，却能分辨间隔为 BPFO 的谱线。没有哪种小波能在两个方向上都清晰。</translation></message>
<message><source>What K and α do</source><translation>K 和 α 的作用</translation></message>
<message><source>VMD splits the signal into K bands, and moves each to where the energy is. With K = 2, one takes the shaft and the other the resonance.</source><translation>VMD 将信号分成 K 个频带，并将每个频带移到能量集中之处。K = 2 时，一个对应转频成分，另一个对应共振。</translation></message>
<message><source>With K = 6 there are more modes than things to find, so several share the resonance and the rest settle on noise.</source><translation>K = 6 时，模态数多于实际成分，于是几个模态瓜分共振，其余的落在噪声上。</translation></message>
<message><source>A high α makes each mode narrow. It follows single lines well, but an impact is wide, and most of it is now left out.</source><translation>较大的 α 使每个模态变窄。它能很好地跟踪单条谱线，但冲击是宽带的，此时大部分都被遗漏了。</translation></message>
<message><source>How a shuffled split flatters</source><translation>随机打乱的划分如何虚抬得分</translation></message>
<message><source>Take 40 healthy machines, and call every second one A and the others B. The labels mean nothing, so no honest test can score much above 50%.</source><translation>取 40 台正常的机器，每隔一台标为 A，其余标为 B。这些标签毫无意义，因此任何诚实的测试得分都不会明显高于 50%。</translation></message>
<message><source>Cut each recording into windows, and train a small network twice. First test it on windows shuffled out of the same recordings, then on machines that it never saw.</source><translation>将每条记录切成窗口，把一个小型网络训练两次。先用从相同记录中随机抽出的窗口测试，再用它从未见过的机器测试。</translation></message>
<message><source>The network learnt to recognise the machines, and a shuffled split calls that success. Most published scores are made this way. The leakage experiment in Train measures the gap on your own data.</source><translation>网络学会的是辨认机器，而随机打乱的划分却把这算作成功。多数已发表的得分都是这样得到的。“训练”中的数据泄漏实验可在您自己的数据上测出这一差距。</translation></message>
</context>
</TS>
