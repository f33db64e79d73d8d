<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Column</name>
    <message>
        <source>Id</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>句子</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Sorts by the sum of the flags&apos; confidences</source>
        <translation>按各标记置信度之和排序</translation>
    </message>
    <message>
        <source>Sure</source>
        <translation>把握</translation>
    </message>
    <message>
        <source>The confidence of the surest flag, in percent</source>
        <translation>最有把握的标记的置信度（百分比）</translation>
    </message>
    <message>
        <source>BLEU</source>
        <translation>BLEU</translation>
    </message>
    <message>
        <source>chrF++</source>
        <translation>chrF++</translation>
    </message>
    <message>
        <source>METEOR</source>
        <translation>METEOR</translation>
    </message>
    <message>
        <source>A − B</source>
        <translation>A − B</translation>
    </message>
    <message>
        <source>The difference in chrF++</source>
        <translation>chrF++ 之差</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>Nodes and constants</source>
        <translation>节点和常量</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Re-entr.</source>
        <translation>重入</translation>
    </message>
    <message>
        <source>Mentions of a variable after its first</source>
        <translation>变量首次出现之后的提及次数</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Double-click a cell to edit it</source>
        <translation>双击单元格即可编辑</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>%1 (%2%): %3</source>
        <translation>%1（%2%）：%3</translation>
    </message>
    <message>
        <source>AMR graph</source>
        <translation>AMR 图</translation>
    </message>
</context>
<context>
    <name>FlagType</name>
    <message>
        <source>Under-translation</source>
        <translation>漏译</translation>
    </message>
    <message>
        <source>Over-translation</source>
        <translation>过译</translation>
    </message>
    <message>
        <source>Semantic confusion</source>
        <translation>语义混淆</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>usually the one who acts or causes</source>
        <translation>通常是施事者或起因</translation>
    </message>
    <message>
        <source>usually what is acted on or described</source>
        <translation>通常是受事或被描述者</translation>
    </message>
    <message>
        <source>a role that each frame defines for itself</source>
        <translation>由各框架自行定义的角色</translation>
    </message>
    <message>
        <source>one of several parts, in order</source>
        <translation>按顺序排列的若干部分之一</translation>
    </message>
    <message>
        <source>one of several sentences, in order</source>
        <translation>按顺序排列的若干句子之一</translation>
    </message>
    <message>
        <source>with whom</source>
        <translation>和谁一起</translation>
    </message>
    <message>
        <source>how old</source>
        <translation>年龄多大</translation>
    </message>
    <message>
        <source>for whom</source>
        <translation>为了谁</translation>
    </message>
    <message>
        <source>in spite of what</source>
        <translation>尽管有何情况</translation>
    </message>
    <message>
        <source>on what condition</source>
        <translation>在什么条件下</translation>
    </message>
    <message>
        <source>made of what</source>
        <translation>由什么构成</translation>
    </message>
    <message>
        <source>to what degree</source>
        <translation>到什么程度</translation>
    </message>
    <message>
        <source>where to</source>
        <translation>到哪里</translation>
    </message>
    <message>
        <source>in which direction</source>
        <translation>朝什么方向</translation>
    </message>
    <message>
        <source>what is said to be so</source>
        <translation>被如此描述的对象</translation>
    </message>
    <message>
        <source>for how long</source>
        <translation>持续多久</translation>
    </message>
    <message>
        <source>such as what</source>
        <translation>例如什么</translation>
    </message>
    <message>
        <source>how far</source>
        <translation>多远</translation>
    </message>
    <message>
        <source>how often</source>
        <translation>多久一次</translation>
    </message>
    <message>
        <source>with what tool</source>
        <translation>用什么工具</translation>
    </message>
    <message>
        <source>its number in a list</source>
        <translation>在列表中的序号</translation>
    </message>
    <message>
        <source>where</source>
        <translation>在哪里</translation>
    </message>
    <message>
        <source>in what way</source>
        <translation>以什么方式</translation>
    </message>
    <message>
        <source>in what medium or language</source>
        <translation>用什么媒介或语言</translation>
    </message>
    <message>
        <source>of what kind</source>
        <translation>什么样的</translation>
    </message>
    <message>
        <source>a command, question or exclamation</source>
        <translation>祈使、疑问或感叹</translation>
    </message>
    <message>
        <source>what it is called</source>
        <translation>叫什么名字</translation>
    </message>
    <message>
        <source>its place in an order</source>
        <translation>在次序中的位置</translation>
    </message>
    <message>
        <source>a part that it has</source>
        <translation>它的一个部分</translation>
    </message>
    <message>
        <source>by what route</source>
        <translation>经由什么路线</translation>
    </message>
    <message>
        <source>with a minus, it is negated</source>
        <translation>带减号表示否定</translation>
    </message>
    <message>
        <source>with a plus, it is asked politely</source>
        <translation>带加号表示礼貌的请求</translation>
    </message>
    <message>
        <source>whose</source>
        <translation>属于谁</translation>
    </message>
    <message>
        <source>what for</source>
        <translation>为了什么目的</translation>
    </message>
    <message>
        <source>how many or how much</source>
        <translation>数量多少</translation>
    </message>
    <message>
        <source>within what span</source>
        <translation>在什么范围内</translation>
    </message>
    <message>
        <source>on what scale</source>
        <translation>按什么标度</translation>
    </message>
    <message>
        <source>where from</source>
        <translation>从哪里来</translation>
    </message>
    <message>
        <source>an event within it</source>
        <translation>其中的一个事件</translation>
    </message>
    <message>
        <source>when</source>
        <translation>什么时候</translation>
    </message>
    <message>
        <source>about what</source>
        <translation>关于什么</translation>
    </message>
    <message>
        <source>in what unit</source>
        <translation>用什么单位</translation>
    </message>
    <message>
        <source>its number or text</source>
        <translation>它的数值或文本</translation>
    </message>
    <message>
        <source>its page in Wikipedia; no word says this</source>
        <translation>它的维基百科页面；没有词与之对应</translation>
    </message>
    <message>
        <source>What a question asks for.</source>
        <translation>问句所问的内容。</translation>
    </message>
    <message>
        <source>The alternatives that a question offers.</source>
        <translation>问句给出的各个选项。</translation>
    </message>
    <message>
        <source>Several sentences in one graph.</source>
        <translation>一张图中的多个句子。</translation>
    </message>
    <message>
        <source>A date or time, given by its parts.</source>
        <translation>由各部分给出的日期或时间。</translation>
    </message>
    <message>
        <source>A name, word by word.</source>
        <translation>逐词给出的名称。</translation>
    </message>
    <message>
        <source>A value of a standard kind; it has no word of its own.</source>
        <translation>某种标准类型的值；本身没有对应的词。</translation>
    </message>
    <message>
        <source>An amount with its unit; it has no word of its own.</source>
        <translation>带单位的数量；本身没有对应的词。</translation>
    </message>
    <message>
        <source>One of AMR&apos;s own frames: a relation written as a node, so that it can have roles.</source>
        <translation>AMR 自有的框架：把关系写成节点，使其能带角色。</translation>
    </message>
    <message>
        <source>:ARG0 holds the office :ARG2 in the organisation :ARG1.</source>
        <translation>:ARG0 在组织 :ARG1 中担任职务 :ARG2。</translation>
    </message>
    <message>
        <source>:ARG0 is the :ARG2 of :ARG1, as a sister or friend is.</source>
        <translation>:ARG0 是 :ARG1 的 :ARG2，如姐妹或朋友。</translation>
    </message>
    <message>
        <source>:ARG1 is :ARG2 to the degree :ARG3, compared with :ARG4 or among :ARG5.</source>
        <translation>与 :ARG4 相比或在 :ARG5 之中，:ARG1 具有属性 :ARG2，程度为 :ARG3。</translation>
    </message>
    <message>
        <source>There is :ARG2 of :ARG1, to the degree :ARG3, compared with :ARG4.</source>
        <translation>与 :ARG4 相比，:ARG1 的数量为 :ARG2，程度为 :ARG3。</translation>
    </message>
    <message>
        <source>:ARG1 is at :ARG2.</source>
        <translation>:ARG1 位于 :ARG2。</translation>
    </message>
    <message>
        <source>:ARG1 is among :ARG2.</source>
        <translation>:ARG1 属于 :ARG2 之列。</translation>
    </message>
    <message>
        <source>:ARG1 for each :ARG2, or once every :ARG3.</source>
        <translation>每 :ARG2 有 :ARG1，或每隔 :ARG3 一次。</translation>
    </message>
    <message>
        <source>:ARG1 can or may happen.</source>
        <translation>:ARG1 能够或可能发生。</translation>
    </message>
    <message>
        <source>:ARG1 must do :ARG2.</source>
        <translation>:ARG1 必须做 :ARG2。</translation>
    </message>
    <message>
        <source>:ARG1 should happen.</source>
        <translation>:ARG1 应当发生。</translation>
    </message>
    <message>
        <source>:ARG1 happens because of :ARG0.</source>
        <translation>:ARG1 因 :ARG0 而发生。</translation>
    </message>
    <message>
        <source>:ARG1, but :ARG2.</source>
        <translation>:ARG1，但是 :ARG2。</translation>
    </message>
    <message>
        <source>PropBank: %1</source>
        <translation>PropBank：%1</translation>
    </message>
    <message>
        <source>Written backwards: %1 is the %2 of %3.</source>
        <translation>反向书写：%1 是 %3 的 %2。</translation>
    </message>
</context>
<context>
    <name>GraphMenu</name>
    <message>
        <source>&amp;Delete Node</source>
        <translation>删除节点(&amp;D)</translation>
    </message>
    <message>
        <source>Flip &amp;Polarity</source>
        <translation>翻转极性(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Swap Roles</source>
        <translation>交换角色(&amp;S)</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>&amp;Expand</source>
        <translation>展开(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Collapse</source>
        <translation>折叠(&amp;C)</translation>
    </message>
</context>
<context>
    <name>HeatScale</name>
    <message>
        <source>Guided coverage</source>
        <translation>引导式覆盖</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Cross-attention</source>
        <translation>交叉注意力</translation>
    </message>
    <message>
        <source>%1, as “%2” reads this text</source>
        <translation>%1，按“%2”对此文本的解读</translation>
    </message>
    <message>
        <source>%1 · whole sentence</source>
        <translation>%1 · 整句</translation>
    </message>
    <message>
        <source>%1 · the word “%2”</source>
        <translation>%1 · 单词“%2”</translation>
    </message>
    <message>
        <source>%1+</source>
        <translation>%1+</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Graph size</source>
        <translation>图的规模</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Re-entrancies</source>
        <translation>重入数</translation>
    </message>
    <message>
        <source>Dependency length</source>
        <translation>依存长度</translation>
    </message>
    <message>
        <source>Flagged, by phenomenon</source>
        <translation>按语言现象统计的标记</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>flags</source>
        <translation>个标记</translation>
    </message>
    <message>
        <source>Concepts most often lost</source>
        <translation>最常丢失的概念</translation>
    </message>
    <message>
        <source>Roles most often lost</source>
        <translation>最常丢失的角色</translation>
    </message>
    <message>
        <source>BLEU</source>
        <translation>BLEU</translation>
    </message>
    <message>
        <source>chrF++</source>
        <translation>chrF++</translation>
    </message>
    <message>
        <source>METEOR</source>
        <translation>METEOR</translation>
    </message>
    <message>
        <source>Under / 100</source>
        <translation>漏译 / 100</translation>
    </message>
    <message>
        <source>Over / 100</source>
        <translation>过译 / 100</translation>
    </message>
    <message>
        <source>Confusion / 100</source>
        <translation>混淆 / 100</translation>
    </message>
    <message>
        <source>Flagged %</source>
        <translation>被标记 %</translation>
    </message>
    <message>
        <source>Expressed %</source>
        <translation>已表达 %</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>The sentence has no words.</source>
        <translation>句子中没有任何词。</translation>
    </message>
    <message>
        <source>The graph has ‘%1’, but no word expresses it.</source>
        <translation>图中有‘%1’，但没有词表达它。</translation>
    </message>
    <message>
        <source>The graph has ‘%1’ and, under it, %2, but no word expresses them.</source>
        <translation>图中有‘%1’及其下的 %2，但没有词表达它们。</translation>
    </message>
    <message>
        <source>The sentence says “%1”, but nothing in the graph does.</source>
        <translation>句子说了“%1”，但图中没有相应内容。</translation>
    </message>
    <message>
        <source>“%1” says again what the graph has only once.</source>
        <translation>“%1”重复了图中只出现一次的内容。</translation>
    </message>
    <message>
        <source>The graph has ‘%1’ where the sentence says “%2”.</source>
        <translation>图中是‘%1’，句子却说“%2”。</translation>
    </message>
    <message>
        <source>The graph gives the name or number %1, but the sentence says “%2”.</source>
        <translation>图中的名称或数字是 %1，句子却说“%2”。</translation>
    </message>
    <message>
        <source>The graph negates ‘%1’, but the sentence does not.</source>
        <translation>图否定了‘%1’，句子却没有。</translation>
    </message>
    <message>
        <source>“%1” negates something that the graph does not.</source>
        <translation>“%1”否定了图中并未否定的内容。</translation>
    </message>
    <message>
        <source>In the graph, “%1” is the %2 of “%3”; the sentence makes “%4” the %5 of “%6”.</source>
        <translation>图中“%1”是“%3”的 %2；句子却把“%4”作为“%6”的 %5。</translation>
    </message>
    <message>
        <source>In the graph, “%1” is the %2 of “%3”; the sentence does not link them so.</source>
        <translation>图中“%1”是“%3”的 %2；句子没有这样关联二者。</translation>
    </message>
    <message>
        <source>In the graph, “%1” is the %2 of “%3”; the sentence has “%4” there.</source>
        <translation>图中“%1”是“%3”的 %2；句子在该处用的是“%4”。</translation>
    </message>
    <message>
        <source>In the graph, “%1” is the %2 of “%3”; the sentence ties it to “%6”.</source>
        <translation>图中“%1”是“%3”的 %2；句子却把它连到了“%6”。</translation>
    </message>
    <message>
        <source>The sentence has next to nothing in common with the graph: it is about something else, or not in English.</source>
        <translation>句子与图几乎毫无共同之处：说的是别的事，或者不是英语。</translation>
    </message>
    <message>
        <source>The checker’s log-odds of a fault are %1.</source>
        <translation>检查器给出的出错对数几率为 %1。</translation>
    </message>
    <message>
        <source>No word is a form, synonym or usual wording of ‘%1’.</source>
        <translation>没有词是‘%1’的变形、同义词或惯用说法。</translation>
    </message>
    <message>
        <source>The nearest wording of ‘%1’ is “%2”.</source>
        <translation>与‘%1’最接近的说法是“%2”。</translation>
    </message>
    <message>
        <source>All words together give ‘%1’ %2 of one word’s attention.</source>
        <translation>所有词给‘%1’的注意力合计为一个词的 %2。</translation>
    </message>
    <message>
        <source>By its roles, “%1” stands in the place of ‘%2’: %3.</source>
        <translation>从角色看，“%1”占据了‘%2’的位置：%3。</translation>
    </message>
    <message>
        <source>“%1” resembles no node.</source>
        <translation>“%1”与任何节点都不相似。</translation>
    </message>
    <message>
        <source>“%1” resembles ‘%2’, which other words can account for.</source>
        <translation>“%1”与‘%2’相似，但后者已可由其他词表达。</translation>
    </message>
    <message>
        <source>Read alone, the sentence ties “%1” to “%2”: %3.</source>
        <translation>单看句子，“%1”与“%2”相关联：%3。</translation>
    </message>
    <message>
        <source>Read alone, the sentence makes “%1” the %2 of “%3”: %4.</source>
        <translation>单看句子，“%1”是“%3”的 %2：%4。</translation>
    </message>
    <message>
        <source>Found by matching words, without the checker; the confidence is not calibrated.</source>
        <translation>仅靠词语匹配得出，未使用检查器；置信度未经校准。</translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message>
        <source>Agreement</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>On the items that several annotators answered, before any ruling of the organiser&apos;s.</source>
        <translation>基于多位标注者都已作答的题目，不计组织者的裁定。</translation>
    </message>
    <message>
        <source>On</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa</source>
        <translation>Cohen kappa 系数</translation>
    </message>
    <message>
        <source>Fleiss&apos; kappa</source>
        <translation>Fleiss kappa 系数</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha</source>
        <translation>Krippendorff alpha 系数</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha, interval</source>
        <translation>Krippendorff alpha 系数（定距）</translation>
    </message>
    <message>
        <source>Preference</source>
        <translation>偏好</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>语义</translation>
    </message>
    <message>
        <source>Fluency</source>
        <translation>流畅度</translation>
    </message>
    <message>
        <source>Having an error</source>
        <translation>是否有错</translation>
    </message>
    <message>
        <source>Marked words</source>
        <translation>标出的词</translation>
    </message>
    <message>
        <source>Marked nodes</source>
        <translation>标出的节点</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>标注者</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>已答</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>总数</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>Practice as expected</source>
        <translation>练习符合预期</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>These people answered an item differently in two copies of their file. Neither answer counts.</source>
        <translation>这些人在自己文件的两份副本中对同一题作了不同回答。两个回答均不计入。</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>偏好</translation>
    </message>
    <message>
        <source>Each item counts once, for the sentence that more people preferred. The win rate leaves out ties, and has Wilson&apos;s 95% interval; p is the two-sided sign test&apos;s.</source>
        <translation>每题只计一次，归于更多人偏好的句子。胜率不含平局，附 Wilson 95% 区间；p 值来自双侧符号检验。</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>平</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Win rate %</source>
        <translation>胜率 %</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>区间</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Means over items, from 0 to 100, ± twice the standard error.</source>
        <translation>各题的平均值（0 至 100），± 两倍标准误。</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Means for a sentence. MQM counts 5 for a major error and 1 for a minor one, and nothing for a wrong graph; lower is better, ± twice the standard error.</source>
        <translation>每句的平均值。MQM 对严重错误计 5 分，轻微错误计 1 分，图本身有误不计分；越低越好，± 两倍标准误。</translation>
    </message>
    <message>
        <source>Automatic flags</source>
        <translation>自动标记</translation>
    </message>
    <message>
        <source>A flag and a mark match when they share a node or a word and, but for the last row, their type. A flag counts once for each answer.</source>
        <translation>自动标记与人工标注共有一个节点或词，且类型相同（最后一行除外）时视为匹配。每个回答中一个标记计一次。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Precision %</source>
        <translation>精确率 %</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Recall %</source>
        <translation>召回率 %</translation>
    </message>
    <message>
        <source>The annotators were shown the flags, so these figures flatter them.</source>
        <translation>标注者看到过这些标记，因此数字偏高。</translation>
    </message>
    <message>
        <source>any of them</source>
        <translation>任一类型</translation>
    </message>
    <message>
        <source>omission</source>
        <translation>遗漏</translation>
    </message>
    <message>
        <source>addition</source>
        <translation>增添</translation>
    </message>
    <message>
        <source>mistranslation</source>
        <translation>误译</translation>
    </message>
    <message>
        <source>fluency</source>
        <translation>流畅度</translation>
    </message>
    <message>
        <source>graph is wrong</source>
        <translation>图有误</translation>
    </message>
</context>
<context>
    <name>Token</name>
    <message>
        <source>(end)</source>
        <translation>（结束）</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>amrlens::app::MainWindow</name>
    <message>
        <source>Inspect</source>
        <translation>检视</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>总览</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>PENMAN</source>
        <translation>PENMAN</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注意力</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Step by Step</source>
        <translation>逐步演示</translation>
    </message>
    <message>
        <source>The small model “%1” writes the sentences, and flags come from matching words, since the chosen model cannot run: %2</source>
        <translation>所选模型无法运行，因此由小模型“%1”生成句子，标记来自词语匹配：%2</translation>
    </message>
    <message>
        <source>This looks like a sentence, and amrlens starts from graphs. A parser turns a sentence into one: try amrlib (github.com/bjascob/amrlib), and paste what it writes. To check a sentence against the current graph, use Edit &gt; Type a Sentence.</source>
        <translation>这看起来是一个句子，而 amrlens 以图为输入。解析器可以把句子转成图：可试用 amrlib（github.com/bjascob/amrlib），再粘贴它的输出。若要对照当前的图检查句子，请用“编辑 &gt; 输入句子”。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Ctrl+O</source>
        <translation>Ctrl+O</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>暂无文件</translation>
    </message>
    <message>
        <source>Open Sa&amp;mples</source>
        <translation>打开示例(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Save Session As…</source>
        <translation>会话另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation>Ctrl+S</translation>
    </message>
    <message>
        <source>&amp;Import Outputs…</source>
        <translation>导入输出(&amp;I)…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>Figures, tables and reports of the listed entries</source>
        <translation>所列条目的插图、表格和报告</translation>
    </message>
    <message>
        <source>New Annotation S&amp;tudy…</source>
        <translation>新建标注研究(&amp;T)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>&amp;Paste Graphs</source>
        <translation>粘贴图(&amp;P)</translation>
    </message>
    <message>
        <source>Ctrl+V</source>
        <translation>Ctrl+V</translation>
    </message>
    <message>
        <source>&amp;Copy Sentence</source>
        <translation>复制句子(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Copy Fi&amp;gure</source>
        <translation>复制插图(&amp;G)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+G</source>
        <translation>Ctrl+Shift+G</translation>
    </message>
    <message>
        <source>&amp;Edit PENMAN</source>
        <translation>编辑 PENMAN(&amp;E)</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;Type a Sentence</source>
        <translation>输入句子(&amp;T)</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Tags and &amp;Note</source>
        <translation>标签和备注(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>&amp;Filter Entries</source>
        <translation>筛选条目(&amp;F)</translation>
    </message>
    <message>
        <source>Ctrl+F</source>
        <translation>Ctrl+F</translation>
    </message>
    <message>
        <source>Find a N&amp;ode</source>
        <translation>查找节点(&amp;O)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F</source>
        <translation>Ctrl+Shift+F</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Ctrl+-</source>
        <translation>Ctrl+-</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl++</source>
        <translation>Ctrl++</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>&amp;Fit Graph</source>
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Collapse &amp;Names</source>
        <translation>折叠名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Compare Systems</source>
        <translation>比较系统(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>As the &amp;Desktop</source>
        <translation>跟随桌面(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>Dar&amp;k</source>
        <translation>深色(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>The language changes when amrlens next starts.</source>
        <translation>语言将在下次启动 amrlens 时切换。</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Next Entry</source>
        <translation>下一条目(&amp;N)</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>&amp;Previous Entry</source>
        <translation>上一条目(&amp;P)</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Next &amp;Flag</source>
        <translation>下一个标记(&amp;F)</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>Previous F&amp;lag</source>
        <translation>上一个标记(&amp;L)</translation>
    </message>
    <message>
        <source>Shift+F8</source>
        <translation>Shift+F8</translation>
    </message>
    <message>
        <source>Next &amp;Sentence</source>
        <translation>下一个句子(&amp;S)</translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation>Alt+Right</translation>
    </message>
    <message>
        <source>Previous S&amp;entence</source>
        <translation>上一个句子(&amp;E)</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Generate</source>
        <translation>生成(&amp;G)</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Write a sentence for every graph that has none</source>
        <translation>为每张还没有句子的图生成句子</translation>
    </message>
    <message>
        <source>Generate This &amp;Entry</source>
        <translation>生成此条目(&amp;E)</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>Choose METEOR&apos;s &amp;Paraphrase Table…</source>
        <translation>选择 METEOR 复述表(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About amrlens</source>
        <translation>关于 amrlens(&amp;A)</translation>
    </message>
    <message>
        <source>About amrlens</source>
        <translation>关于 amrlens</translation>
    </message>
    <message>
        <source>&lt;h3&gt;amrlens %1&lt;/h3&gt;&lt;p&gt;Generates sentences from AMR graphs, and shows what they lose, add or confuse.&lt;/p&gt;&lt;p&gt;The shipped models are for research and teaching. Word relations come from Princeton University&apos;s WordNet 3.0. The lessons and translations are model-written.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;amrlens %1&lt;/h3&gt;&lt;p&gt;由 AMR 图生成句子，并显示句子遗漏、增添或混淆了什么。&lt;/p&gt;&lt;p&gt;随附模型仅供研究和教学使用。词语关系来自普林斯顿大学的 WordNet 3.0。课程和译文由语言模型撰写。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>关于 Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>Tool Bar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>The model that writes and reads sentences</source>
        <translation>用来生成和解读句子的模型</translation>
    </message>
    <message>
        <source>Model: %1 ▾</source>
        <translation>模型：%1 ▾</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>AMR files, sessions and studies (*.amr *.txt *.penman *.amrlens *.amrstudy);;All files (*)</source>
        <translation>AMR 文件、会话和研究 (*.amr *.txt *.penman *.amrlens *.amrstudy);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Save Session As</source>
        <translation>会话另存为</translation>
    </message>
    <message>
        <source>amrlens sessions (*.amrlens)</source>
        <translation>amrlens 会话 (*.amrlens)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>This &amp;Figure…</source>
        <translation>当前插图(&amp;F)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Export Figure</source>
        <translation>导出插图</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>SVG (*.svg)</source>
        <translation>SVG (*.svg)</translation>
    </message>
    <message>
        <source>PNG (*.png)</source>
        <translation>PNG (*.png)</translation>
    </message>
    <message>
        <source>Figures of the &amp;Listed Entries…</source>
        <translation>所列条目的插图(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Scores…</source>
        <translation>得分(&amp;S)…</translation>
    </message>
    <message>
        <source>scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>LaTeX (*.tex)</source>
        <translation>LaTeX (*.tex)</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Listed &amp;Entries…</source>
        <translation>所列条目(&amp;E)…</translation>
    </message>
    <message>
        <source>entries</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>JSON lines, with everything (*.jsonl)</source>
        <translation>JSON 行，含全部内容 (*.jsonl)</translation>
    </message>
    <message>
        <source>PENMAN with alignments (*.amr)</source>
        <translation>带对齐的 PENMAN (*.amr)</translation>
    </message>
    <message>
        <source>HTML &amp;Report…</source>
        <translation>HTML 报告(&amp;R)…</translation>
    </message>
    <message>
        <source>report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>HTML (*.html)</source>
        <translation>HTML (*.html)</translation>
    </message>
    <message>
        <source>Export Figures</source>
        <translation>导出插图</translation>
    </message>
    <message>
        <source>Choose Folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Of the %1 listed entries, the &amp;first</source>
        <translation>所列 %1 个条目中的前(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;As</source>
        <translation>格式(&amp;A)</translation>
    </message>
    <message>
        <source>The Folder for the Figures</source>
        <translation>存放插图的文件夹</translation>
    </message>
    <message>
        <source>Import Systems&apos; Outputs</source>
        <translation>导入各系统的输出</translation>
    </message>
    <message>
        <source>Outputs (*.txt *.out *.hyp *.tsv *.csv *.jsonl *.amr);;All files (*)</source>
        <translation>输出 (*.txt *.out *.hyp *.tsv *.csv *.jsonl *.amr);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Import Outputs</source>
        <translation>导入输出</translation>
    </message>
    <message>
        <source>There is a system of this name. Keep it to replace that system&apos;s sentences, or give another:</source>
        <translation>已有同名系统。保留此名称将替换该系统的句子，也可另取一个名称：</translation>
    </message>
    <message>
        <source>METEOR&apos;s Paraphrase Table</source>
        <translation>METEOR 复述表</translation>
    </message>
    <message>
        <source>Paraphrase tables (*.gz)</source>
        <translation>复述表 (*.gz)</translation>
    </message>
    <message>
        <source>&amp;Use</source>
        <translation>使用(&amp;U)</translation>
    </message>
    <message>
        <source>M&amp;anage Models…</source>
        <translation>管理模型(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>&amp;Fine-Tune a Model…</source>
        <translation>微调模型(&amp;F)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>Prefer Sentences with Fewe&amp;r Flags</source>
        <translation>优先选用标记较少的句子(&amp;R)</translation>
    </message>
    <message>
        <source>Choose &amp;Model Folder…</source>
        <translation>选择模型文件夹(&amp;M)…</translation>
    </message>
    <message>
        <source>A model&apos;s folder</source>
        <translation>模型所在的文件夹</translation>
    </message>
    <message>
        <source>Choose &amp;Backbone Folder…</source>
        <translation>选择基座模型文件夹(&amp;B)…</translation>
    </message>
    <message>
        <source>The folder with BART&apos;s files</source>
        <translation>存放 BART 文件的文件夹</translation>
    </message>
    <message>
        <source>Until BART has arrived, the small model “%1” writes the sentences, and flags come from matching words.</source>
        <translation>在 BART 下载完成之前，由小模型“%1”生成句子，标记来自词语匹配。</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>学习(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Shipped Lessons</source>
        <translation>随附课程(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Open a Folder of Lessons…</source>
        <translation>打开课程文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>A folder of lessons</source>
        <translation>课程文件夹</translation>
    </message>
    <message>
        <source>&amp;Copy the Shipped Lessons…</source>
        <translation>复制随附课程(&amp;C)…</translation>
    </message>
    <message>
        <source>An empty folder for the lessons</source>
        <translation>用于存放课程的空文件夹</translation>
    </message>
    <message>
        <source>&amp;Reload the Lessons</source>
        <translation>重新载入课程(&amp;R)</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Step &amp;Through This Entry</source>
        <translation>逐步演示此条目(&amp;T)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>&amp;Download PropBank&apos;s Role Descriptions</source>
        <translation>下载 PropBank 角色说明(&amp;D)</translation>
    </message>
    <message>
        <source>Downloading PropBank&apos;s frame files from GitHub…</source>
        <translation>正在从 GitHub 下载 PropBank 框架文件…</translation>
    </message>
    <message>
        <source>Point at a frame or a role to read what PropBank says of it.</source>
        <translation>将指针移到框架或角色上，即可查看 PropBank 的说明。</translation>
    </message>
    <message>
        <source>That did not work: %1</source>
        <translation>操作未成功：%1</translation>
    </message>
    <message>
        <source>&amp;Presentation Mode</source>
        <translation>演示模式(&amp;P)</translation>
    </message>
    <message>
        <source>F11</source>
        <translation>F11</translation>
    </message>
    <message>
        <source>F11 ends the presentation</source>
        <translation>按 F11 结束演示</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::AnnotationPage</name>
    <message>
        <source>Comment</source>
        <translation>评论</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>%1, practice</source>
        <translation>%1，练习</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>✓ answered</source>
        <translation>✓ 已答</translation>
    </message>
    <message>
        <source>✓ ruled</source>
        <translation>✓ 已裁定</translation>
    </message>
    <message>
        <source>≠ disputed</source>
        <translation>≠ 有分歧</translation>
    </message>
    <message>
        <source>%1 of %2 in</source>
        <translation>已收到 %1/%2</translation>
    </message>
    <message>
        <source>Waiting for your answer: %1</source>
        <translation>等待您作答：%1</translation>
    </message>
    <message>
        <source>%1 of %2 answered, in %3 min</source>
        <translation>已答 %1/%2，用时 %3 分钟</translation>
    </message>
    <message>
        <source>Practice. %1</source>
        <translation>练习。%1</translation>
    </message>
    <message>
        <source>Why, for the annotators to read after their try (Ctrl+N)</source>
        <translation>理由，供标注者作答后阅读（Ctrl+N）</translation>
    </message>
    <message>
        <source>A comment, if you like (Ctrl+N)</source>
        <translation>评论，可不填（Ctrl+N）</translation>
    </message>
    <message>
        <source>Save and Go On (Enter)</source>
        <translation>保存并继续（Enter）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1, in one copy</source>
        <translation>%1，其中一份副本</translation>
    </message>
    <message>
        <source>You, %1</source>
        <translation>您，%1</translation>
    </message>
    <message>
        <source>✓ As expected</source>
        <translation>✓ 符合预期</translation>
    </message>
    <message>
        <source>≠ Expected</source>
        <translation>≠ 预期答案</translation>
    </message>
    <message>
        <source>All items are answered and saved. Close this window, and send its file to the organiser.</source>
        <translation>所有题目均已作答并保存。请关闭此窗口，并把文件发给组织者。</translation>
    </message>
    <message>
        <source>Go On (Enter)</source>
        <translation>继续（Enter）</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::AnswerForm</name>
    <message>
        <source>This One</source>
        <translation>选这个</translation>
    </message>
    <message>
        <source>A Tie</source>
        <translation>不分上下</translation>
    </message>
    <message>
        <source>Which sentence says better what the graph says?</source>
        <translation>哪个句子更好地表达了图的意思？</translation>
    </message>
    <message>
        <source>&amp;Meaning: it says what the graph says</source>
        <translation>语义：表达了图的意思(&amp;M)</translation>
    </message>
    <message>
        <source>F&amp;luency: it is good English</source>
        <translation>流畅度：是通顺的英语(&amp;L)</translation>
    </message>
    <message>
        <source>Rate the sentence from 0 to 100.</source>
        <translation>请给句子打分（0 至 100）。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>the whole sentence</source>
        <translation>整个句子</translation>
    </message>
    <message>
        <source>taken back</source>
        <translation>已撤回</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>不分上下</translation>
    </message>
    <message>
        <source>sentence %1</source>
        <translation>句子 %1</translation>
    </message>
    <message>
        <source>meaning %1, fluency %2</source>
        <translation>语义 %1，流畅度 %2</translation>
    </message>
    <message>
        <source>%1, major: %2</source>
        <translation>%1，严重：%2</translation>
    </message>
    <message>
        <source>%1, minor: %2</source>
        <translation>%1，轻微：%2</translation>
    </message>
    <message>
        <source>no error</source>
        <translation>没有错误</translation>
    </message>
    <message>
        <source>Words and nodes to mark</source>
        <translation>待标注的词和节点</translation>
    </message>
    <message>
        <source>Node or edge</source>
        <translation>节点或边</translation>
    </message>
    <message>
        <source>Drag over words, or use ← → and Shift. Click a node or edge, or use ↑ ↓. A digit adds a mark there.</source>
        <translation>拖选词语，或用 ← → 和 Shift。点击节点或边，或用 ↑ ↓。按数字键在该处添加标注。</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评论</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>Major or Minor</source>
        <translation>严重或轻微</translation>
    </message>
    <message>
        <source>L</source>
        <translation>L</translation>
    </message>
    <message>
        <source>Next Label</source>
        <translation>下一个类别</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>Comment…</source>
        <translation>评论…</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Mark each error, on the words, on the graph, or both.</source>
        <translation>请在词语上、图上或两处同时标出每个错误。</translation>
    </message>
    <message>
        <source>No node or edge</source>
        <translation>不选节点或边</translation>
    </message>
    <message>
        <source>On this mark:</source>
        <translation>关于此标注：</translation>
    </message>
    <message>
        <source>%1 (suggested)</source>
        <translation>%1（建议）</translation>
    </message>
    <message>
        <source>major</source>
        <translation>严重</translation>
    </message>
    <message>
        <source>minor</source>
        <translation>轻微</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::AttentionMatrix</name>
    <message>
        <source>Attention of each word to each node</source>
        <translation>每个词对每个节点的注意力</translation>
    </message>
    <message>
        <source>Generate a sentence to see which node each of its words attends to.</source>
        <translation>生成一个句子，即可看到每个词关注哪个节点。</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::AttentionModel</name>
    <message>
        <source>“%1” gives %2% of its attention to %3</source>
        <translation>“%1”把 %2% 的注意力给了 %3</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::BarChart</name>
    <message>
        <source>Nothing to show.</source>
        <translation>没有可显示的内容。</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::CorpusModel</name>
    <message>
        <source>reference: %1</source>
        <translation>参考句：%1</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::CorpusTable</name>
    <message>
        <source>Corpus</source>
        <translation>语料库</translation>
    </message>
    <message>
        <source>Open an AMR file to list its entries.</source>
        <translation>打开 AMR 文件以列出其中的条目。</translation>
    </message>
    <message>
        <source>No entry matches. Widen the filter.</source>
        <translation>没有匹配的条目。请放宽筛选条件。</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::Document</name>
    <message>
        <source>Pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Judgement</source>
        <translation>判断</translation>
    </message>
    <message>
        <source>Tags and Note</source>
        <translation>标签和备注</translation>
    </message>
    <message>
        <source>The name “%1” is taken; choose another.</source>
        <translation>名称“%1”已被占用，请另选一个。</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::EncodersView</name>
    <message>
        <source>What the encoder follows</source>
        <translation>编码器所沿的连接</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Each token hears its neighbours.</source>
        <translation>每个词元接收相邻词元的信息。</translation>
    </message>
    <message>
        <source>Each mention is a node of its own.</source>
        <translation>每次提及都是一个独立的节点。</translation>
    </message>
    <message>
        <source>A dashed edge goes to the node&apos;s first mention.</source>
        <translation>虚线边指向节点首次出现的位置。</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::EntryModel</name>
    <message>
        <source>no graph</source>
        <translation>没有图</translation>
    </message>
    <message>
        <source>too long for the model</source>
        <translation>超出模型长度限制</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::EntryPanel</name>
    <message>
        <source>%1 · edited</source>
        <translation>%1 · 已编辑</translation>
    </message>
    <message>
        <source>%1 · cannot be used</source>
        <translation>%1 · 无法使用</translation>
    </message>
    <message>
        <source>Open an AMR file to list its entries.</source>
        <translation>打开 AMR 文件以列出其中的条目。</translation>
    </message>
    <message>
        <source>No entry matches. Widen the filter.</source>
        <translation>没有匹配的条目。请放宽筛选条件。</translation>
    </message>
    <message>
        <source>Filter…</source>
        <translation>筛选…</translation>
    </message>
    <message>
        <source>Which entries to show</source>
        <translation>显示哪些条目</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>有标记</translation>
    </message>
    <message>
        <source>No flags</source>
        <translation>无标记</translation>
    </message>
    <message>
        <source>Cannot be used</source>
        <translation>无法使用</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>%1 · system: %2</source>
        <translation>%1 · 系统：%2</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::ExercisePanel</name>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>✓ Right. %1</source>
        <translation>✓ 正确。%1</translation>
    </message>
    <message>
        <source>✗ Not yet. %1</source>
        <translation>✗ 还不对。%1</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Click a node, or choose it here</source>
        <translation>点击节点，或在此选择</translation>
    </message>
    <message>
        <source>Choose a node first.</source>
        <translation>请先选择一个节点。</translation>
    </message>
    <message>
        <source>It is another node.</source>
        <translation>是另一个节点。</translation>
    </message>
    <message>
        <source>Type of error</source>
        <translation>错误类型</translation>
    </message>
    <message>
        <source>Drag over the words, and choose the type</source>
        <translation>拖选词语，再选择类型</translation>
    </message>
    <message>
        <source>The words are right; now the type.</source>
        <translation>词语选对了，再看看类型。</translation>
    </message>
    <message>
        <source>Mark the words that are at fault, and no others.</source>
        <translation>请只标出有错的词。</translation>
    </message>
    <message>
        <source>Try another answer.</source>
        <translation>请换一个答案试试。</translation>
    </message>
    <message>
        <source>Line %1: %2.</source>
        <translation>第 %1 行：%2。</translation>
    </message>
    <message>
        <source>The graph still says something else.</source>
        <translation>图表达的仍是别的意思。</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::Explainer</name>
    <message>
        <source>The model was stopped. Choose a sentence to ask it again.</source>
        <translation>模型已停止。选择一个句子可再次询问。</translation>
    </message>
    <message>
        <source>Asking the model…</source>
        <translation>正在询问模型…</translation>
    </message>
    <message>
        <source>What the model does with a sentence appears here once it has seen one.</source>
        <translation>模型读过句子后，这里会显示它的处理过程。</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::Exporter</name>
    <message>
        <source>Exporting: %1 of %2</source>
        <translation>正在导出：%1/%2</translation>
    </message>
    <message>
        <source>The export was stopped</source>
        <translation>导出已停止</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Copied the figure</source>
        <translation>已复制插图</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::FilterBar</name>
    <message>
        <source>Filter: words, flag:under, concept:want, size&gt;20, (w / want :ARG1 (x / *)), sort:-chrf …</source>
        <translation>筛选：词语, flag:under, concept:want, size&gt;20, (w / want :ARG1 (x / *)), sort:-chrf …</translation>
    </message>
    <message>
        <source>Worst First</source>
        <translation>最差的在前</translation>
    </message>
    <message>
        <source>A Beats B</source>
        <translation>A 优于 B</translation>
    </message>
    <message>
        <source>Right but Low</source>
        <translation>正确但得分低</translation>
    </message>
    <message>
        <source>Flagged sentences, those with the most and surest flags first</source>
        <translation>有标记的句子，标记最多、最有把握的排在前面</translation>
    </message>
    <message>
        <source>Where system A&apos;s chrF++ exceeds B&apos;s by most</source>
        <translation>系统 A 的 chrF++ 超出 B 最多的条目</translation>
    </message>
    <message>
        <source>No flags, yet a low BLEU: probably the metric&apos;s fault</source>
        <translation>没有标记但 BLEU 很低：多半是指标的问题</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Filters kept in this session</source>
        <translation>保存在此会话中的筛选条件</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>System %1</source>
        <translation>系统 %1</translation>
    </message>
    <message>
        <source>The system whose sentences and flags are listed and filtered</source>
        <translation>列出并筛选其句子和标记的系统</translation>
    </message>
    <message>
        <source>The baseline of differences and significance</source>
        <translation>计算差值和显著性的基线</translation>
    </message>
    <message>
        <source>&amp;Forget This Filter</source>
        <translation>删除此筛选条件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Save This Filter…</source>
        <translation>保存此筛选条件(&amp;S)…</translation>
    </message>
    <message>
        <source>Save Filter</source>
        <translation>保存筛选条件</translation>
    </message>
    <message>
        <source>Its name:</source>
        <translation>名称：</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::FilterEdit</name>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>&lt;table cellspacing=&apos;3&apos; style=&apos;white-space: pre&apos;&gt;&lt;tr&gt;&lt;td&gt;sheep &quot;little prince&quot;&lt;td&gt;words anywhere in the entry or its sentences&lt;tr&gt;&lt;td&gt;concept:want-* role:ARG2&lt;td&gt;also id: text: reference: tag: note:&lt;tr&gt;&lt;td&gt;(w / want :ARG* (x / *))&lt;td&gt;a graph pattern&lt;tr&gt;&lt;td&gt;size&amp;gt;20 depth:3..5&lt;td&gt;also reentrancies, length, flags, confidence, expressed&lt;tr&gt;&lt;td&gt;bleu&amp;lt;20 chrf-diff&amp;gt;10&lt;td&gt;also chrf, meteor; bleu@name for another system&lt;tr&gt;&lt;td&gt;flag:under lost:very&lt;td&gt;also over, confusion, any, none, accepted, dismissed&lt;tr&gt;&lt;td&gt;has:negation error:name&lt;td&gt;also number, date, coordination, reentrancy&lt;tr&gt;&lt;td&gt;-has:name sort:-trouble&lt;td&gt;a minus turns a term or an order round&lt;/table&gt;</source>
        <translation>&lt;table cellspacing=&apos;3&apos; style=&apos;white-space: pre&apos;&gt;&lt;tr&gt;&lt;td&gt;sheep &quot;little prince&quot;&lt;td&gt;条目或其句子中任意位置的词&lt;tr&gt;&lt;td&gt;concept:want-* role:ARG2&lt;td&gt;另有 id: text: reference: tag: note:&lt;tr&gt;&lt;td&gt;(w / want :ARG* (x / *))&lt;td&gt;图模式&lt;tr&gt;&lt;td&gt;size&amp;gt;20 depth:3..5&lt;td&gt;另有 reentrancies, length, flags, confidence, expressed&lt;tr&gt;&lt;td&gt;bleu&amp;lt;20 chrf-diff&amp;gt;10&lt;td&gt;另有 chrf, meteor；bleu@name 指另一个系统&lt;tr&gt;&lt;td&gt;flag:under lost:very&lt;td&gt;另有 over, confusion, any, none, accepted, dismissed&lt;tr&gt;&lt;td&gt;has:negation error:name&lt;td&gt;另有 number, date, coordination, reentrancy&lt;tr&gt;&lt;td&gt;-has:name sort:-trouble&lt;td&gt;减号使条件或顺序取反&lt;/table&gt;</translation>
    </message>
    <message>
        <source>Entries: %1</source>
        <translation>条目：%1</translation>
    </message>
    <message>
        <source>Entries: %1 of %2</source>
        <translation>条目：%1/%2</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::FindingDelegate</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>accepted · %1%</source>
        <translation>已确认 · %1%</translation>
    </message>
    <message>
        <source>dismissed · %1%</source>
        <translation>已驳回 · %1%</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::FindingsList</name>
    <message>
        <source>Findings</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>Flags appear here once there is a graph and a sentence.</source>
        <translation>有了图和句子后，标记会显示在这里。</translation>
    </message>
    <message>
        <source>Flags appear here once the model has seen this entry. Generate starts it.</source>
        <translation>模型读过此条目后，标记会显示在这里。点击“生成”即可开始。</translation>
    </message>
    <message>
        <source>The model cannot take this entry: %1.</source>
        <translation>模型无法处理此条目：%1。</translation>
    </message>
    <message>
        <source>No flags. The strongest finding has %1%; raise the sensitivity to see it.</source>
        <translation>没有标记。最强的发现为 %1%；调高灵敏度即可看到。</translation>
    </message>
    <message>
        <source>No flags: nothing was found lost, added or confused.</source>
        <translation>没有标记：未发现遗漏、增添或混淆。</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::FindingsPanel</name>
    <message>
        <source>Further right flags less certain findings too. The default is from %1%.</source>
        <translation>越往右，把握较小的发现也会被标记。默认从 %1% 起。</translation>
    </message>
    <message>
        <source>flags from %1%</source>
        <translation>从 %1% 起标记</translation>
    </message>
    <message>
        <source>Se&amp;nsitivity</source>
        <translation>灵敏度(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Accept Flag</source>
        <translation>确认标记(&amp;A)</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>&amp;Dismiss Flag</source>
        <translation>驳回标记(&amp;D)</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>%1 (%2); once more withdraws it</source>
        <translation>%1（%2）；再按一次即撤回</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::Generation</name>
    <message>
        <source>Downloading the model, once: %1 of %2 MB</source>
        <translation>正在下载模型（仅此一次）：%1/%2 MB</translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation>正在载入模型…</translation>
    </message>
    <message>
        <source>Asking the model…</source>
        <translation>正在询问模型…</translation>
    </message>
    <message>
        <source>Checking: %1 of %2</source>
        <translation>正在检查：%1/%2</translation>
    </message>
    <message>
        <source>Generating: %1 of %2</source>
        <translation>正在生成：%1/%2</translation>
    </message>
    <message>
        <source>Checking the sentence…</source>
        <translation>正在检查句子…</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>正在生成…</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::GraphView</name>
    <message>
        <source>Graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>This graph cannot be drawn: %1.</source>
        <translation>无法绘制此图：%1。</translation>
    </message>
    <message>
        <source>Open an AMR file, drop one here, or paste PENMAN text.</source>
        <translation>打开 AMR 文件，把文件拖到这里，或粘贴 PENMAN 文本。</translation>
    </message>
    <message>
        <source>This graph cannot be read.

Line %1, column %2 of the entry: %3.

Mend it in the PENMAN panel. In its file, the entry starts at line %4.</source>
        <translation>无法读取此图。

条目第 %1 行第 %2 列：%3。

请在 PENMAN 面板中修正。该条目从文件的第 %4 行开始。</translation>
    </message>
    <message>
        <source>This entry has no graph. Write one in the PENMAN panel.</source>
        <translation>此条目没有图。请在 PENMAN 面板中编写。</translation>
    </message>
    <message>
        <source>%1 (node %2)</source>
        <translation>%1（节点 %2）</translation>
    </message>
    <message>
        <source>Attention from the whole sentence: %1</source>
        <translation>整句给予的注意力：%1</translation>
    </message>
    <message>
        <source>A re-entrancy: this node is written out elsewhere.</source>
        <translation>重入：此节点在别处完整写出。</translation>
    </message>
    <message>
        <source>Not expressed by %1</source>
        <translation>%1 未表达</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::HeadGrid</name>
    <message>
        <source>Attention heads</source>
        <translation>注意力头</translation>
    </message>
    <message>
        <source>Layer %1, head %2</source>
        <translation>第 %1 层，第 %2 头</translation>
    </message>
    <message>
        <source>Layers down, heads across. Click one to show it.</source>
        <translation>每行一层，每列一个头。点击即可显示。</translation>
    </message>
    <message>
        <source>%1. Click it again to go back.</source>
        <translation>%1。再次点击即返回。</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::HeatLegend</name>
    <message>
        <source>Each word spreads one unit of attention over the graph. A node that one word expresses gets about 1; a node with none was probably left out.</source>
        <translation>每个词把一个单位的注意力分配到图上。由一个词表达的节点约得到 1；没有得到注意力的节点多半被遗漏了。</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::LearnPage</name>
    <message>
        <source>Back</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课文</translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <translation>%1 · %2/%3</translation>
    </message>
    <message>
        <source>This lesson cannot be read</source>
        <translation>无法读取此课程</translation>
    </message>
    <message>
        <source>The models have not seen this page yet. Run this, and reload the lessons:
amrlens lessons update &quot;%1&quot;</source>
        <translation>模型还没有处理过此页。请运行以下命令，然后重新载入课程：
amrlens lessons update &quot;%1&quot;</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::LinearisationView</name>
    <message>
        <source>Linearisation</source>
        <translation>线性化</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::LossChart</name>
    <message>
        <source>Loss by step</source>
        <translation>各步的损失</translation>
    </message>
    <message>
        <source>The loss is drawn here as the model learns.</source>
        <translation>模型学习时，损失曲线会绘制在这里。</translation>
    </message>
    <message>
        <source>Dev, lowest %L1 at step %L2</source>
        <translation>开发集，第 %L2 步最低，为 %L1</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::MarksPanel</name>
    <message>
        <source>Tags, separated by commas</source>
        <translation>标签，用逗号分隔</translation>
    </message>
    <message>
        <source>A note on this entry</source>
        <translation>此条目的备注</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>缩略图</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::ModelManager</name>
    <message>
        <source>&amp;Remove…</source>
        <translation>移除(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>A Hugging Face name: owner/model</source>
        <translation>Hugging Face 名称：所有者/模型</translation>
    </message>
    <message>
        <source>Down&amp;load</source>
        <translation>下载(&amp;L)</translation>
    </message>
    <message>
        <source>Add &amp;Folder…</source>
        <translation>添加文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Add &amp;Checkpoint File…</source>
        <translation>添加检查点文件(&amp;C)…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>A model&apos;s folder</source>
        <translation>模型所在的文件夹</translation>
    </message>
    <message>
        <source>A checkpoint</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>Checkpoints (*.pt *.ckpt *.bin *.safetensors);;All files (*)</source>
        <translation>检查点 (*.pt *.ckpt *.bin *.safetensors);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Stopped. A download goes on from here the next time.</source>
        <translation>已停止。下次下载会从这里继续。</translation>
    </message>
    <message>
        <source>Shipped</source>
        <translation>随附</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>Downloaded</source>
        <translation>已下载</translation>
    </message>
    <message>
        <source>Not downloaded</source>
        <translation>未下载</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Checking the model…</source>
        <translation>正在检查模型…</translation>
    </message>
    <message>
        <source>%1 is ready to use.</source>
        <translation>%1 可以使用了。</translation>
    </message>
    <message>
        <source>Remove a Model</source>
        <translation>移除模型</translation>
    </message>
    <message>
        <source>Take %1 off the list?</source>
        <translation>要把 %1 从列表中移除吗？</translation>
    </message>
    <message>
        <source>Also delete its files from the Hugging Face cache</source>
        <translation>同时从 Hugging Face 缓存中删除其文件</translation>
    </message>
    <message>
        <source>Its files stay where they are.</source>
        <translation>其文件会保留在原处。</translation>
    </message>
    <message>
        <source>%1 was removed.</source>
        <translation>已移除 %1。</translation>
    </message>
    <message>
        <source>&amp;Download This Model</source>
        <translation>下载此模型(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Use This Model</source>
        <translation>使用此模型(&amp;U)</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::ModelPanel</name>
    <message>
        <source>Token</source>
        <translation>词元</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Instead</source>
        <translation>其他候选</translation>
    </message>
    <message>
        <source>Double-click a token to make the model write it and go on from there</source>
        <translation>双击词元，让模型写出它并接着往下写</translation>
    </message>
    <message>
        <source>The search&apos;s score and sentence. Double-click one to see its flags.</source>
        <translation>搜索得分和句子。双击可查看其标记。</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>注意力头</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>词语</translation>
    </message>
    <message>
        <source>N-best</source>
        <translation>N 最优</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>%1 of “%2”</source>
        <translation>“%2”的%1</translation>
    </message>
    <message>
        <source>%1

%2 tokens; ␣ is a space inside one.</source>
        <translation>%1

共 %2 个词元；␣ 表示词元内的空格。</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::NodeSearch</name>
    <message>
        <source>Find a node…</source>
        <translation>查找节点…</translation>
    </message>
    <message>
        <source>A concept, variable or role; Enter goes to the next</source>
        <translation>概念、变量或角色；按 Enter 跳到下一个</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::OverviewPage</name>
    <message>
        <source>What the charts show</source>
        <translation>图表显示的内容</translation>
    </message>
    <message>
        <source>How sentences are scored</source>
        <translation>句子的计分方式</translation>
    </message>
    <message>
        <source>As sacreBLEU</source>
        <translation>同 sacreBLEU</translation>
    </message>
    <message>
        <source>As the paper</source>
        <translation>同论文</translation>
    </message>
    <message>
        <source>The paper scores in lower case, after JAMR&apos;s tokenisation</source>
        <translation>论文先用 JAMR 分词，再按小写计分</translation>
    </message>
    <message>
        <source>Charts of</source>
        <translation>图表指标</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>计分</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>scoring, %1 to go</source>
        <translation>正在计分，还剩 %1</translation>
    </message>
    <message>
        <source>%1 have a reference and every system&apos;s sentence</source>
        <translation>%1 条有参考句和每个系统的句子</translation>
    </message>
    <message>
        <source>%1 have every system&apos;s flags</source>
        <translation>%1 条有每个系统的标记</translation>
    </message>
    <message>
        <source>* differs from B at p &lt; %1 by bootstrap and by randomisation</source>
        <translation>* 自助法和随机化检验均显示与 B 有差异（p &lt; %1）</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::PenmanEditor</name>
    <message>
        <source>PENMAN</source>
        <translation>PENMAN</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::PenmanPanel</name>
    <message>
        <source>Apply and Generate</source>
        <translation>应用并生成</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Go back to the entry as it was read</source>
        <translation>恢复为最初读入的条目</translation>
    </message>
    <message>
        <source>Error in line %1, column %2: %3</source>
        <translation>第 %1 行第 %2 列有错误：%3</translation>
    </message>
    <message>
        <source>Warning in line %1, column %2: %3</source>
        <translation>第 %1 行第 %2 列有警告：%3</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::ProgressStrip</name>
    <message>
        <source>Model: %1</source>
        <translation>模型：%1</translation>
    </message>
    <message>
        <source>Model: %1 · %2</source>
        <translation>模型：%1 · %2</translation>
    </message>
    <message>
        <source>This session cannot be written. Use Save Session As to work on a copy.</source>
        <translation>此会话无法写入。请用“会话另存为”在副本上工作。</translation>
    </message>
    <message>
        <source>Saved as you work, in an unnamed session</source>
        <translation>自动保存到未命名的会话</translation>
    </message>
    <message>
        <source>Saved as you work</source>
        <translation>自动保存</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::ReconstructionView</name>
    <message>
        <source>Recovered roles</source>
        <translation>重构出的角色</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>In the graph</source>
        <translation>图中</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>重构结果</translation>
    </message>
    <message>
        <source>Recovered distances</source>
        <translation>重构出的距离</translation>
    </message>
    <message>
        <source>This needs a model with reconstruction heads, and a graph of up to %1 variables.</source>
        <translation>需要带重构头的模型，且图的变量不超过 %1 个。</translation>
    </message>
    <message>
        <source>no edge</source>
        <translation>无边</translation>
    </message>
    <message>
        <source>Roles: %1 of %2 recovered, %3 invented</source>
        <translation>角色：重构出 %1/%2，多出 %3</translation>
    </message>
    <message>
        <source>Distances: %1 of %2 recovered; the true one is in brackets</source>
        <translation>距离：重构出 %1/%2；括号内为真实值</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::ScoreView</name>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>句子</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Your sentence</source>
        <translation>您的句子</translation>
    </message>
    <message>
        <source>Type a sentence and press Enter to score it</source>
        <translation>输入句子并按 Enter 计分</translation>
    </message>
    <message>
        <source>the reference</source>
        <translation>参考句</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::ScoresTable</name>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>%1%2 ± %3</source>
        <translation>%1%2 ± %3</translation>
    </message>
    <message>
        <source>95% interval: %1 to %2</source>
        <translation>95% 区间：%1 至 %2</translation>
    </message>
    <message>
        <source>
Difference from %1: %2 to %3
Paired bootstrap: p = %4
Approximate randomisation: p = %5</source>
        <translation>
与 %1 之差：%2 至 %3
配对自助法：p = %4
近似随机化：p = %5</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Under-translation flags for each 100 graphs</source>
        <translation>每 100 张图的漏译标记数</translation>
    </message>
    <message>
        <source>Over-translation flags for each 100 graphs</source>
        <translation>每 100 张图的过译标记数</translation>
    </message>
    <message>
        <source>Semantic confusion flags for each 100 graphs</source>
        <translation>每 100 张图的语义混淆标记数</translation>
    </message>
    <message>
        <source>The share of graphs with any flag</source>
        <translation>有标记的图所占比例</translation>
    </message>
    <message>
        <source>The share of nodes that no flag finds lost or replaced</source>
        <translation>未被标记为丢失或替换的节点所占比例</translation>
    </message>
    <message>
        <source>%1  (A)</source>
        <translation>%1  (A)</translation>
    </message>
    <message>
        <source>%1  (B)</source>
        <translation>%1  (B)</translation>
    </message>
    <message>
        <source>No system yet. Generate, or import a file of outputs.</source>
        <translation>还没有系统。请生成句子，或导入输出文件。</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::SentencePanel</name>
    <message>
        <source>reference</source>
        <translation>参考句</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>您的</translation>
    </message>
    <message>
        <source>Your sentence</source>
        <translation>您的句子</translation>
    </message>
    <message>
        <source>Type a sentence and press Enter to check it against the graph</source>
        <translation>输入句子并按 Enter，对照图进行检查</translation>
    </message>
    <message>
        <source>Use as Prefix</source>
        <translation>用作前缀</translation>
    </message>
    <message>
        <source>Make the model start with these words (Shift+Enter)</source>
        <translation>让模型以这些词开头（Shift+Enter）</translation>
    </message>
    <message>
        <source>Show this sentence&apos;s heat and flags</source>
        <translation>显示此句的热度和标记</translation>
    </message>
    <message>
        <source>No sentence yet.</source>
        <translation>还没有句子。</translation>
    </message>
    <message>
        <source>before edit</source>
        <translation>编辑前</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::SentenceView</name>
    <message>
        <source>(no words)</source>
        <translation>（没有词）</translation>
    </message>
    <message>
        <source>(no sentence)</source>
        <translation>（没有句子）</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::StatusLine</name>
    <message>
        <source>Downloading: %L1 of %L2 MB</source>
        <translation>正在下载：%L1/%L2 MB</translation>
    </message>
    <message>
        <source>Checking the model…</source>
        <translation>正在检查模型…</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::StepView</name>
    <message>
        <source>Candidates</source>
        <translation>候选词元</translation>
    </message>
    <message>
        <source>Beam search</source>
        <translation>束搜索</translation>
    </message>
    <message>
        <source>Coverage so far</source>
        <translation>目前的覆盖度</translation>
    </message>
    <message>
        <source>The search shows for the model&apos;s own sentence.</source>
        <translation>仅对模型自己生成的句子显示搜索过程。</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::Stepper</name>
    <message>
        <source>One step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::StudyDialog</name>
    <message>
        <source>By default the file&apos;s name</source>
        <translation>默认为文件名</translation>
    </message>
    <message>
        <source>All entries</source>
        <translation>全部条目</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Names, with commas between them</source>
        <translation>姓名，用逗号分隔</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Up to four, with commas between them</source>
        <translation>最多四个，用逗号分隔</translation>
    </message>
    <message>
        <source>Offer the automatic flags as su&amp;ggestions</source>
        <translation>把自动标记作为建议提供(&amp;G)</translation>
    </message>
    <message>
        <source>New Study</source>
        <translation>新建研究</translation>
    </message>
    <message>
        <source>Which of two sentences is better</source>
        <translation>两个句子哪个更好</translation>
    </message>
    <message>
        <source>Meaning and fluency, from 0 to 100</source>
        <translation>语义和流畅度，0 至 100</translation>
    </message>
    <message>
        <source>Errors, marked on words and on the graph</source>
        <translation>在词语和图上标出错误</translation>
    </message>
    <message>
        <source>Create…</source>
        <translation>创建…</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>问题(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Systems</source>
        <translation>系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>筛选(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Entries to draw</source>
        <translation>抽取条目数(&amp;E)</translation>
    </message>
    <message>
        <source>See&amp;d</source>
        <translation>随机种子(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Annotators</source>
        <translation>标注者(&amp;A)</translation>
    </message>
    <message>
        <source>Ann&amp;otators an entry</source>
        <translation>每条目标注人数(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Practice items</source>
        <translation>练习题数(&amp;P)</translation>
    </message>
    <message>
        <source>Own &amp;labels</source>
        <translation>自定义类别(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Instructions</source>
        <translation>说明(&amp;I)</translation>
    </message>
    <message>
        <source>Save the Study</source>
        <translation>保存研究</translation>
    </message>
    <message>
        <source>amrlens studies (*.amrstudy)</source>
        <translation>amrlens 研究 (*.amrstudy)</translation>
    </message>
    <message>
        <source>Tick at least one system.</source>
        <translation>请至少勾选一个系统。</translation>
    </message>
    <message>
        <source>Drawing the items…</source>
        <translation>正在抽取题目…</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::StudyWindow</name>
    <message>
        <source>Merged. New judgements: %L1</source>
        <translation>已合并。新增判断：%L1</translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation>研究(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Undo the Last Answer</source>
        <translation>撤销上一个回答(&amp;U)</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>Tool Bar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Write &amp;Annotators&apos; Files…</source>
        <translation>生成标注者文件(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation>Ctrl+S</translation>
    </message>
    <message>
        <source>A folder for each annotator&apos;s file and page</source>
        <translation>存放各标注者文件和网页的文件夹</translation>
    </message>
    <message>
        <source>&amp;Merge Returned Files…</source>
        <translation>合并返回的文件(&amp;M)…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Annotators&apos; files and results (*.amrstudy *.json);;All files (*)</source>
        <translation>标注者的文件和结果 (*.amrstudy *.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;Export Answers…</source>
        <translation>导出回答(&amp;E)…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Writing the annotators&apos; files…</source>
        <translation>正在生成标注者文件…</translation>
    </message>
    <message>
        <source>Files written to %1: %2. Send each annotator theirs, or its page for a browser, and keep this study to yourself.</source>
        <translation>已写入 %1 的文件数：%2。请把各人的文件或网页发给本人，此研究文件请自行保管。</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>JSON Lines (*.jsonl)</source>
        <translation>JSON Lines (*.jsonl)</translation>
    </message>
    <message>
        <source>WMT MQM (*.tsv)</source>
        <translation>WMT MQM (*.tsv)</translation>
    </message>
    <message>
        <source>Export Answers</source>
        <translation>导出回答</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::TrainingDialog</name>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Use This Model</source>
        <translation>使用此模型(&amp;U)</translation>
    </message>
    <message>
        <source>Fine-Tune a Model</source>
        <translation>微调模型</translation>
    </message>
    <message>
        <source>Start &amp;from</source>
        <translation>起始模型(&amp;F)</translation>
    </message>
    <message>
        <source>Training &amp;graphs</source>
        <translation>训练集(&amp;G)</translation>
    </message>
    <message>
        <source>An AMR file whose entries have ::snt</source>
        <translation>条目带有 ::snt 的 AMR 文件</translation>
    </message>
    <message>
        <source>&amp;Dev graphs</source>
        <translation>开发集(&amp;D)</translation>
    </message>
    <message>
        <source>Optional; otherwise %1% of the training sentences are set aside</source>
        <translation>可不填；不填则留出 %1% 的训练句子</translation>
    </message>
    <message>
        <source>Save &amp;in</source>
        <translation>保存到(&amp;I)</translation>
    </message>
    <message>
        <source>A new folder; its name becomes the model&apos;s</source>
        <translation>新文件夹；其名称即模型名称</translation>
    </message>
    <message>
        <source>&amp;Epochs</source>
        <translation>轮数(&amp;E)</translation>
    </message>
    <message>
        <source>Notes and skipped entries</source>
        <translation>提示和跳过的条目</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Saving a checkpoint…</source>
        <translation>正在保存检查点…</translation>
    </message>
    <message>
        <source>Stopped. With the same settings it goes on from here, also after a restart.</source>
        <translation>已停止。使用相同设置即可从这里继续，重启后也一样。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>An AMR file</source>
        <translation>AMR 文件</translation>
    </message>
    <message>
        <source>Reading the graphs and loading the model…</source>
        <translation>正在读取图并载入模型…</translation>
    </message>
    <message>
        <source>Skipped line %1 of %2: %3</source>
        <translation>已跳过 %2 的第 %1 行：%3</translation>
    </message>
    <message>
        <source>It is not in the list of models: %1</source>
        <translation>未能加入模型列表：%1</translation>
    </message>
    <message>
        <source>Done. With no dev graphs, the last weights were kept.</source>
        <translation>完成。没有开发集，保留了最后的权重。</translation>
    </message>
    <message>
        <source>Done. The weights with the lowest dev loss were kept.</source>
        <translation>完成。保留了开发集损失最低的权重。</translation>
    </message>
    <message>
        <source>under a minute left</source>
        <translation>剩余不到一分钟</translation>
    </message>
    <message>
        <source>about %L1 min left</source>
        <translation>约剩 %L1 分钟</translation>
    </message>
    <message>
        <source>Step %L1 of %L2, %L3 pairs a second, %4</source>
        <translation>第 %L1/%L2 步，每秒 %L3 对，%4</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>继续(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>训练(&amp;T)</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::WalkPanel</name>
    <message>
        <source>Step by step</source>
        <translation>逐步演示</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Linearisation</source>
        <translation>线性化</translation>
    </message>
    <message>
        <source>Encoders</source>
        <translation>编码器</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>重构</translation>
    </message>
</context>
<context>
    <name>amrlens::widgets::WordPicker</name>
    <message>
        <source>Sentence</source>
        <translation>句子</translation>
    </message>
    <message>
        <source>The sentence is empty.</source>
        <translation>句子为空。</translation>
    </message>
</context>
</TS>
