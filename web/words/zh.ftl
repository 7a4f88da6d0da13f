### Simplified Chinese. Made by an AI model, and not checked by native speakers. en.ftl has the notes.
### One word for each idea: the game Row 两头取, row 排, loop 圈, end 端, place 位置, pile 钱堆, peak 山峰,
### fuse 合并, piece 数块, turn (a coin) 翻 and 次, top 正面, layout 摆法, pattern 分布, suspect 嫌疑币,
### count 差数, hint 提示, puzzle 谜题, set work 作业, task 任务, hand-in 答卷.

## Every screen

language-name = 简体中文
language-tag = zh-Hans
language-direction = ltr
language-menu = 语言
language-unchecked = 本译文由 AI 模型生成，未经母语者校对。
color-R = 红色
color-G = 绿色
color-B = 蓝色
color-O = 橙色
color-Y = 黄色
color-P = 紫色
color-W = 白色
mark-R = 红
mark-G = 绿
mark-B = 蓝
mark-O = 橙
mark-Y = 黄
mark-P = 紫
mark-W = 白
# The first character of a colour is enough here: 红蓝.
pair = { INITIAL($first) }{ INITIAL($second) }
amount-us = { $count }¢
amount-uk = { $count }p
amount-euro = { $count }c
amount-large-us = { amount-us }
chance-certain = 必然
chance-odds = 概率 { $times }/{ $of }
turns-whole = { $count } 次
turns-about =
    { $count ->
       *[other] { $about } 次（{ $exact }）
    }
two-sentences = { $first }{ $second }
two-phrases = { $first }。{ $second }
product = Tuppence
tab-title = { $screen } · Tuppence
cannot-start = Tuppence 无法在这里启动。在 iPad、手机或预览中，请改从网站打开：向老师要链接。在电脑上，请保存这个文件，用 Safari 14.1、Chrome 88、Firefox 78 或更新的版本打开，并允许 JavaScript 和 WebAssembly。
cannot-start-link = 在网站上打开
sections-row = 两头取
sections-tenpenny = Tenpenny
sections-learn = 学习
sections-class = 班级
sections-print = 打印
dark-colors = 深色模式
close = 关闭
fewer = 减少
more = 增加
working = 正在计算……
read-aloud = 朗读
bad-address = 这个地址没有内容。请检查地址，或从这里选择。
storage-blocked = 这个浏览器没有保存你的进度。刷新或关闭标签页后，进度会丢失。
storage-full = 这个浏览器没有空间保存你的进度。刷新或关闭标签页后，进度会丢失。
storage-seen = 知道了
home-title = 一把硬币，两个小游戏
home-row = 从任意一端拿一枚硬币。最后你的钱能比对手多吗？
home-tenpenny = 少了一枚硬币。最少翻几次，就能知道是哪一枚？
home-play = 开始玩
home-teachers = 教师专区
home-teachers-note = 所有内容都在这一个文件里。不需要账号，也不会发送任何数据。
home-class = 布置作业，查看结果
home-plans = 教案
home-print = 打印材料
about-title = 关于 Tuppence
about-paragraphs-1 = 这一个网页包含两个游戏，以及算出每条提示的求解程序。它不发送任何数据。
about-paragraphs-2 = “两头取”是 Peter Winkler 的《Mathematical Puzzles: A Connoisseur’s Collection》中的一道谜题，也曾是 cut-the-knot.org 上的小程序。
about-paragraphs-3 = Tenpenny 诞生于 20 世纪 80 年代初，曾刊登在 Michael Keller 的《World Game Review》上。发明者 Bob 在他的 Game Ideas 网页上介绍了它。
about-download = 把 Tuppence 保存为一个文件，供电脑使用
keeping-title = 这里保存的内容
keeping-here = 对局、作业、姓名和结果只保存在这个浏览器里，不会发送到任何地方。
keeping-nothing = 这个浏览器没有保存新的对局、作业、姓名和结果。关闭或刷新标签页之前，请先保存备份。
keeping-apart-file = 在 Chrome 里，所有 Tuppence 文件共用保存的数据。在 Firefox 里，每个文件各自保存，发出去的每个网页也是如此。
keeping-apart-site = 作为文件发出去的网页各自保存数据，iPad 主屏幕上的应用也是如此。
keeping-not-lasting = 这个浏览器可能不经询问就删除你的结果。如果使用 Safari 满七天而没有访问这里，它就会删除。请在批改之后和放假之前保存备份。
backup-save = 保存备份
backup-restore = 恢复备份
backup-name = Tuppence 备份
backup-file-restored = 已把{ $file }添加到这里原有的内容中。
backup-file-other = { $file }不是 Tuppence 的备份。没有做任何更改。
backup-file-too-new = { $file }需要更新版本的 Tuppence。没有做任何更改。
backup-file-damaged = { $file }不完整或已损坏。没有做任何更改。请试试它的另一份副本。
erase-title = 删除这里保存的全部内容
erase-warning = 这会删除保存在这里的所有对局、进度、作业、姓名、结果和设置，而且无法恢复。
erase-elsewhere = 请逐个打开它们，在那里也删除。
erase-no = 保留
erase-yes = 删除
about-notices = 许可证

## Playing, looking back and sharing

play-undo = 撤销
play-redo = 恢复
play-hint-none = 提示
play-hint-reason = 看走法
play-hint-move = 收起提示
play-values = 数值
play-new-game = 新一局
play-more = 更多
play-again = 重玩
play-options = 选项
play-share = 分享
play-start = 开始游戏
play-play-another = 再来一局
play-friend = 和朋友玩
play-how-to-play = 怎么玩
play-helped = 本局用了{ $kinds }。
play-help-hints = 提示
play-help-undo = 撤销
play-help-replayed = 以前玩过的硬币
recent-title = 你的对局
recent-others = 你的其他对局
recent-all = 你的全部对局
recent-kept-here = 这些对局只保存在这个浏览器里。没玩完的对局会一直保留，直到你删除它。
recent-none = 你玩过的对局会列在这里。
recent-row = 两头取
recent-row-against = 两头取，对手是{ $name }：{ $coins }
recent-tenpenny = Tenpenny
recent-real-coins = 用真硬币玩 Tenpenny
recent-finished = 已结束
recent-moves =
    { $count ->
        [0] 还没开始
       *[other] 未结束，已走 { $count } 步
    }
recent-resumed = 你以前打开过这一局。这是你上次离开时的样子。
recent-as-sent = 另开一局新的
recent-forget = 删除这一局
recent-put-back = 找回这一局
recent-cannot-open = 这一局打不开
recent-elsewhere = 它没有保存在这个浏览器里。要把对局发给别人，请按“更多”，再按“分享”。
recent-too-new = 它需要更新版本的 Tuppence。它仍然保存在这里。
recent-unreadable = 它的代码已损坏。它仍然保存在这里。
recent-code = 它的代码
review-title = 复盘
review-start = 开局
review-diamond = 菱形表示这一步吃了亏。
review-perfect = 没有更好的走法。
review-retry = 重走这一步
share-title = 分享这一局
share-what = 分享方式
share-from-now = 从当前局面
share-from-start = 从头开始
share-handing-back = 我在交自己的对局
share-owns-up = 会显示用过的帮助。
share-clean = 不包含你用过的提示和撤销。
share-practice = 带加法练习（用于链接或网页）
share-code = 对局代码
share-link = 链接
qr-game = 打开这局游戏的二维码
qr-game-too-long = 这局游戏太长，无法生成二维码。请用链接或代码。
share-copy-code = 复制代码
share-copy-link = 复制链接
share-copied = 已复制。
share-copy-by-hand = 这个浏览器不允许自动复制。请选中文字，自己复制。
share-save = 保存为单独的网页
share-enter = 输入对局代码
share-paste = 粘贴代码或链接
share-open = 打开对局
share-bad-link = 这个链接打不开对局。你自己的对局不受影响。
show-the-maths = 看看怎么算
play-best-move = 最佳走法

## Faults, and notes on typed coins

fault-record-unknown = 这不是对局代码。代码以“tp1-”或“tp2-”开头。
fault-record-damaged = 代码不完整或被改动过。请重新复制。
fault-record-version = 这个代码需要更新版本的 Tuppence。
fault-coins-none = 请至少输入一枚硬币，例如 5 1 10 25。一行要以硬币开头。
fault-coin-unknown = { $text }不是硬币。硬币的写法如 5、−3、0.25。
fault-coin-plural = { $text }不是一枚硬币。请按位置逐枚写出，如 10c 10c 10c。
fault-coin-too-long = { $text }太长了，不能当作硬币。
fault-coin-too-precise = { $text }的小数位太多。请最多保留六位。
fault-coin-count = 一局要有 1 到 100 枚硬币。
fault-coins-too-large = 这些硬币的数值太大，无法相加。
fault-ambiguous-number = { $text }有两种理解。一千五百请写 1500，小数请写 1.5，两枚硬币请写 1, 500。
fault-ambiguous-money = { $text }混用了金额和普通数字。请每枚都写单位（$1 5c 10c），或者都不写（100 5 10）。
fault-ambiguous-sign = { $text }可能是正数，也可能是负数。请去掉括号，写成 5 或 −5。
fault-ambiguous-count = 第一个数可能是硬币的枚数。请把硬币写在同一行。
fault-count-wrong = 第一个数像是枚数，但对不上。请把它去掉。
fault-empty-field = 这里少了一枚硬币。请补上，或去掉多余的逗号或分号。
fault-no-separator = 请在{ $text }前面加一个空格。
fault-mixed-separators = 硬币之间请用逗号或分号隔开，不要混用。
fault-mixed-decimals = { $text }的写法和前面的硬币不同。小数请一律用小数点。
fault-mixed-currencies = { $text }不是这一局用的货币。
fault-brackets = 请只写一组硬币，最多用一对括号。
fault-table = 这看起来是表格。请只粘贴硬币所在的那一列。
fault-judges-counted = 这看起来是好几局，每局都带有枚数。请只粘贴一局的硬币。
fault-judges-until-zero = 这些行似乎以枚数开头。请只粘贴一局的硬币，不要带枚数。
fault-not-text = 这不是纯文本。请试试直接输入硬币。
fault-move-not-an-end = 只能拿两端的硬币。
fault-coin-repeated = 这样第 { $coins } 枚硬币就一样了，可是每枚硬币都不相同。
fault-too-many-tops = 第 { $coins } 枚硬币的正面是{ $colors }，可是整套里带{ $colors }的硬币没有这么多。
fault-faces-used-up = 这样带{ $colors }的硬币就不够了。请检查这几枚：{ $coins }。
fault-color-not-in-game = 颜色这么少的对局里没有{ $colors }。
fault-never-dealt = 最难的摆法从不这样摆硬币。
fault-no-memory = 这台设备内存不足。请试试少用几种颜色。
fault-engine-stopped = 游戏无法运行。请刷新页面，或换一个较新的浏览器。
quoted = “{ $text }”
other-fault = Tuppence 无法完成这个操作（{ $code }）。
place-line = 第 { $line } 行：
place-character = 第 { $line } 行第 { $column } 个字符：
note-heading = 已跳过一个标题。
note-comment = 已跳过一条注释。
note-label = 已跳过一个标签。
note-empty-fields = 已跳过中间没有内容的逗号。
note-empty-cell = 已跳过一个空单元格。
note-maybe-judges-counted = 每个数都当作了硬币，但有些可能是枚数。
note-maybe-judges-until-zero = 每个数都当作了硬币，但有些可能是枚数。
note-count = 第一个数{ $text }当作了硬币的枚数。
note-not-a-count = 第一个数{ $text }当作了硬币，而不是枚数。
note-no-header = { $text }当作了硬币，而不是标题。
note-maybe-total = { $text }当作了硬币，但它可能是其他硬币的总和。
note-maybe-spaced-thousands = 空格当作了硬币之间的分隔。如果 1 500 是一枚硬币，请写成 1500。
note-maybe-decimal-commas = 逗号当作了硬币之间的分隔。如果 2,5 是一枚硬币，请写成 2.5。
note-lines-joined = 所有的行合成了一排。
note-list-not-thousands = 逗号当作了硬币之间的分隔，而不是千位分隔符。
note-leading-zeros = 已忽略数字开头的零。
typed-coins = { $count } 枚硬币：{ $coins }

## Row

row-rules-1 = 把一些硬币摆成一排。两人轮流拿。
row-rules-2 = 轮到你时，从任意一端拿一枚硬币，放进你的钱堆。
row-rules-3 = 硬币拿完后，钱多的一方获胜。一样多就是平局。
row-rules-4 = 摆成一圈时，先手可以拿任意一枚。剩下的就成了有两端的一排。
coin-us-1 = 美分
coin-us-5 = 美分
coin-us-10 = 美分
coin-us-25 = 美分
row-you = 你
row-characters-you = 狐狸
row-characters-human = 小熊
row-characters-perfect = 猫头鹰
row-characters-parity = 斑马
row-characters-greedy = 小猪
row-characters-random = 青蛙
row-board = 一排 { $count } 枚硬币
row-board-loop = 一圈 { $count } 枚硬币
row-coin = 第 { $place } 枚：{ $amount }
row-coin-named = 第 { $place } 枚：{ $amount }（{ $name }）
row-coin-taken = 第 { $place } 枚，已拿走
row-pile-you = 你的钱堆
row-pile = { $name }的钱堆
row-hidden-total = ?
row-took-you =
    { $where ->
        [left] 你拿了左边的 { $amount }。
        [right] 你拿了右边的 { $amount }。
       *[place] 你拿了 { $place } 号位的 { $amount }。
    }
row-took =
    { $where ->
        [left] { $name }拿了左边的 { $amount }。
        [right] { $name }拿了右边的 { $amount }。
       *[place] { $name }拿了 { $place } 号位的 { $amount }。
    }
row-take =
    { $where ->
        [left] 拿左边的 { $amount }。
        [right] 拿右边的 { $amount }。
       *[place] 拿 { $place } 号位的 { $amount }。
    }
row-card =
    { $where ->
        [left] 左边：{ $amount }
        [right] 右边：{ $amount }
       *[place] { $place } 号位：{ $amount }
    }
row-cost =
    { $where ->
        [left] 拿左边的 { $amount } 更好，最后相差 { $loss }。
        [right] 拿右边的 { $amount } 更好，最后相差 { $loss }。
       *[place] 拿 { $place } 号位的 { $amount } 更好，最后相差 { $loss }。
    }
row-thinking = { $name }正在想……
row-turn-you = 轮到你：从一端拿一枚。
row-turn = 轮到{ $name }：从一端拿一枚。
row-turn-any-you = 轮到你：拿任意一枚。
row-turn-any = 轮到{ $name }：拿任意一枚。
row-value-in-full = 第 { $place } 枚：{ $margin }
row-values-key = 拿了这枚硬币后，如果双方都不出错，你最后领先（+）或落后（−）多少。
row-look-last = 只剩一枚硬币了。
row-look-any = 这里选哪个都一样。
row-look-uncovers = 看看拿走每一端后，会露出什么。
row-look-parity = 隔一枚加一枚。你想要哪一组？
row-look-fusion = 把每个山峰和它的两个邻居合并。这时哪一端更值钱？
row-look-opening = 比一比这两枚：你得到什么，又留下什么。
row-why-last = 这是最后一枚。
row-why-any = 选别的，结果也一样。
row-why-biggest = 这一端更值钱，而且不会露出更值钱的硬币。
row-why-uncovers = 拿另一端，会把 { $amount } 露给对手。
row-why-parity = 这样你就能隔一枚拿一枚，没有别的办法能拿得更多。
row-why-fusion = 合并山峰之后，这一端更值钱。
row-why-opening =
    { $way ->
        [ahead] 在剩下的一排里，对手只能追回 { $by }。
        [behind] 在剩下的一排里，对手还要再落后 { $by }。
       *[level] 在剩下的一排里，对手一点也追不回来。
    }
row-card-uncovers = 露出
row-card-yours = 归你
row-card-theirs = 归对手
row-card-fused = 合并后，这一排是：
row-card-rest =
    { $way ->
        [ahead] 然后对手追回 { $by }。
        [behind] 然后对手再落后 { $by }。
       *[level] 然后对手追不回来。
    }
row-learn-fusion = 学习怎样合并硬币
row-and-more = …
row-maths = 如果之后双方都不出错，每种选择的结果如下。
row-is-best = 最佳！
row-reply = 对手最好的应对是拿 { $amount }。
row-no-reply = 这是最后一枚硬币。
row-ending =
    { $result ->
        [win] 你赢 { $by }，{ $mine } 比 { $theirs }。
        [loss] 你输 { $by }，{ $mine } 比 { $theirs }。
       *[draw] 结果是平局，{ $mine } 比 { $theirs }。
    }
row-ending-by =
    { $result ->
        [win] 你赢 { $by }。
        [loss] 你输 { $by }。
       *[draw] 结果是平局。
    }
row-draw = 平局！
row-winner-you = 你赢了！
row-winner = { $name }赢了！
row-score = { $first } { $firstTotal }，{ $second } { $secondTotal }。
row-chart-you = 每一步之后，如果双方都不再出错，你最后会领先多少。
row-chart = 每一步之后，如果双方都不再出错，{ $name }最后会领先多少。
row-star = 得到一颗星！每一步都是最佳走法，而且没用帮助。
row-goal-win = 目标：最后钱更多。
row-goal-margin = 目标：赢 { $by }。奇偶妙招只能赢 { $parity }。
row-goal-draw = 目标：赢 { $by }。奇偶妙招只能打平。
row-short-of-win = 这一局是能赢的。点“复盘”看看怎么赢。
row-short-of-margin = 不过还没达到目标。点“复盘”看看哪里能多赢一些。
row-pig-exploit = 对付小猪，这是最佳走法；对付猫头鹰就不是了。
row-pig-all = 和小猪玩这一局，谁也不能比你拿得更多。
row-pig-most = 小猪总是抢较大的一端。利用这一点，你本可以拿到 { $mine }，小猪拿到 { $theirs }。
path-all = 全部关卡
path-start = 开始：{ $stage }
path-continue = 继续：{ $stage }
path-stars = 星星：{ $part } / { $all }
path-note = 关卡可以随意挑选。过关得一个勾；不出错、不用帮助，就得一颗星。
path-won = （已过关）
path-star = （已过关，得到一颗星）
path-lesson = 第 { $number } 关：课程
path-puzzles = 第 { $number } 关：三道谜题
path-game = 第 { $number } 关：对局
path-solved = 已解出：{ $part } / { $all }
path-puzzles-won = 三道都解出了！连对三道不出错，就能得一颗星。
path-puzzles-star = 得到一颗星！三道谜题，一道没错。
path-more-puzzles = 再来三道
path-stage-frog = 战胜青蛙
path-stage-pig = 战胜小猪
path-stage-zebra = 战胜斑马
path-stage-margin = 赢得最多
path-stage-loop = 猫头鹰的圈
path-stage-owl = 猫头鹰的八枚
path-stage-short-rows = 左还是右？
path-stage-long-rows = 更长的一排
path-stage-cuts = 从哪里断开？
path-stage-three = 三种颜色
path-stage-four = 四种颜色
path-stage-five = 五种颜色
path-stage-hardest = 最难的摆法
path-stage-missing = 少了哪一枚？
path-stage-suspects = 找出嫌疑币
path-stage-turns = 最佳一翻
coins-yours = 你的货币
row-options-title = 新一局两头取
row-options-opponent = 对手
row-options-opponents-random = 青蛙
row-options-opponents-greedy = 小猪
row-options-opponents-parity = 斑马
row-options-opponents-perfect = 猫头鹰
row-options-opponents-human = 朋友
row-options-opponent-notes-random = 青蛙随便拿，适合入门。
row-options-opponent-notes-greedy = 小猪很贪心，总是抢较大的硬币。
row-options-opponent-notes-parity = 斑马懂得奇偶妙招：只拿奇数位，或只拿偶数位。
row-options-opponent-notes-perfect = 猫头鹰从不出错，也从不放过机会。
row-options-opponent-notes-human = 两个人在这里轮流玩，分别当狐狸和小熊。
row-options-source = 硬币
row-options-sources-us = 美分
row-options-sources-uk = 英镑
row-options-sources-euro = 欧元
row-options-sources-numbers = 数字
row-options-sources-own = 自定
row-options-own-coins = 你的硬币，用空格隔开
row-options-count = 枚数
row-options-shape = 形状
row-options-shapes-row = 一排
row-options-shapes-loop = 一圈
row-options-starter = 谁先拿
row-options-you-start = 我先拿
row-options-computer-starts = { $name }先拿
row-options-practice = 加法练习：我自己算钱堆
adding-prompt = 加上新拿的硬币。你的钱堆现在是多少？
adding-spoken-on = { $before } 加 { $step } 等于多少？
adding-spoken-back = { $before } 减 { $step } 等于多少？
adding-same-as = { $coin } 就是 { $small }。
adding-check = 检查
adding-right = 对，是 { $total }！
adding-low-on = 再试试，答案比这个大：从 { $before } 开始，接着数 { $step }。
adding-low-back = 再试试，答案比这个大：从 { $before } 开始，倒着数 { $step }。
adding-high-on = 再试试，答案比这个小：从 { $before } 开始，接着数 { $step }。
adding-high-back = 再试试，答案比这个小：从 { $before } 开始，倒着数 { $step }。
adding-unreadable = 请用一个数来回答。
adding-tell = 这道题有点难！{ $before } 和 { $coin } 合起来是 { $total }。输入 { $total } 继续。

## Tenpenny

tenpenny-rules-1 = 每枚硬币的两面是两种不同的颜色。五种颜色能配出十枚硬币，各不相同。
tenpenny-rules-2 = 藏起一枚。其余的随手一抛，或由朋友摆好，只能看到朝上的正面。
tenpenny-rules-3 = 每次翻一枚硬币，看它的背面。翻的次数越少越好。
tenpenny-rules-4 = 确定不可能是别的硬币后，再说出少了哪一枚。碰巧猜中不算成绩！
tenpenny-unknown = ?
tenpenny-models-toss = 这些数字按随手抛计算（抛掷模型）：每种摆法的可能性相同。
tenpenny-models-even = 这些数字按 Bob 的摆法计算（均等模型）：凡是符合开局正面的硬币，被藏起的可能性都相同。
tenpenny-models-minimax = 这些数字按最难的摆法计算（极小极大模型）：即使猜的人知道怎么摆，也要翻得最多。
tenpenny-table = 桌上有 { $count } 枚硬币
tenpenny-coin-turned = 第 { $number } 枚：正面{ $top }，背面{ $under }
tenpenny-faces = 正面{ $top }，背面{ $under }
tenpenny-coin = 第 { $number } 枚：{ $top }，没翻过
tenpenny-coin-blank = 第 { $number } 枚：还没输入
tenpenny-turns-rounded =
    { $count ->
       *[other] { $about } 次
    }
tenpenny-coin-to-go = 还要翻 { $turns }
tenpenny-goal = 目标：少翻几次，确定少了哪一枚。
tenpenny-begin = 翻一枚硬币，看看它的另一种颜色。
tenpenny-found = 第 { $number } 枚正面是{ $top }，背面是{ $under }。
tenpenny-turns-so-far = 已经翻了 { $count } 次。
tenpenny-thinking = 电脑正在想……
tenpenny-notes = 你的笔记
tenpenny-notes-help = 这是整套硬币。点一枚就能把它划掉。
tenpenny-auto-mark = 帮我划掉（算提示）
tenpenny-cell =
    { $mark ->
        [seen] { $pair }，已见过
        [crossed] { $pair }，已划掉
        [ruledOut] { $pair }，已排除
        [missing] { $pair }，少的就是这枚
       *[open] { $pair }
    }
tenpenny-name = 说出少了哪一枚
tenpenny-which-missing = 少了哪一枚硬币？
tenpenny-naming-ends = 选定一枚硬币，这一局就结束。
tenpenny-no-more-turns = 不用再翻了。
tenpenny-values-key = 每个数表示：接下来翻这枚硬币，平均还要翻几次。越少越好。
tenpenny-headline-proven =
    { $count ->
        [0] 一眼就确定了！
       *[other] 翻 { $count } 次就确定了！
    }
tenpenny-headline-computer =
    { $count ->
        [0] 电脑一眼就确定了
       *[other] 电脑翻 { $count } 次就确定了
    }
tenpenny-headline-lucky = 碰巧猜中！
tenpenny-headline-wrong = 不是这一枚
tenpenny-verdict-proven = 少的是{ $missing }硬币，不可能是别的。
tenpenny-verdict-lucky = 少的是{ $missing }硬币，但当时还可能是别的，所以不算成绩。
tenpenny-verdict-wrong = 少的是{ $missing }硬币，不是{ $guess }硬币。
tenpenny-par = 从这些正面开始，最佳玩法平均要翻 { $turns }。
tenpenny-all-best = 每一次都翻得不能再好了。
tenpenny-unkind = 每一次都是最佳翻法，只是运气不好。
tenpenny-star = 得到一颗星！翻法最佳，确定无疑，而且没用帮助。
tenpenny-weak-turns = 有 { $count } 次可以翻得更好。点“复盘”看看是哪里。
tenpenny-named = 你说的是{ $pair }。
tenpenny-computer-named = 电脑说的是{ $pair }。
tenpenny-too-early = 说早了：当时还有 { $count } 枚硬币有可能。
tenpenny-mixture = 电脑故意变换翻法，这样哪种摆法都骗不了它。
tenpenny-mixed-turn = 这是电脑稳妥策略的一部分。
tenpenny-chart = 每翻一次之后，整局预计要翻多少次。运气也会影响它。
tenpenny-cost = 翻第 { $number } 枚（{ $color }）更好，平均少翻 { $turns }。
tenpenny-cost-tiny = 翻第 { $number } 枚（{ $color }）会好一点点。
tenpenny-cost-exact = 翻第 { $number } 枚，平均要多翻 { $turns }。
tenpenny-needless = 少了哪一枚已经能确定，所以白翻了一次。
tenpenny-options-title = 新一局 Tenpenny
tenpenny-options-dealer = 怎么摆硬币
tenpenny-options-dealers-toss = 随手抛
tenpenny-options-dealers-even = Bob 的摆法
tenpenny-options-dealers-minimax = 最难的摆法
tenpenny-options-dealers-human = 我来摆
tenpenny-options-dealer-notes-toss = 把硬币摇一摇，再抛出去。
tenpenny-options-dealer-notes-even = 照发明者 Bob 的设想：每枚可能被藏起的硬币，机会都一样。
tenpenny-options-dealer-notes-minimax = 电脑用最难的方式摆出五种颜色的硬币。
tenpenny-options-dealer-notes-human = 你藏起一枚硬币，并选好各枚的正面。猜的人不能看。
tenpenny-options-colors = 颜色数
tenpenny-options-guesser = 谁来猜
tenpenny-options-me = 我
tenpenny-options-friend = 朋友
tenpenny-options-computer = 电脑
tenpenny-options-build = 去摆硬币
tenpenny-builder-resume = 接着摆
tenpenny-builder-title = 猜的人别偷看！
tenpenny-builder-hide = 选一枚硬币藏起来。
tenpenny-builder-flip = 已藏起{ $pair }硬币。点一枚硬币就能翻面，小圆点是它的背面。之后顺序会被打乱。
tenpenny-builder-layout = 你的摆法
tenpenny-builder-coin = 翻面：正面{ $top }，背面{ $under }
tenpenny-builder-hide-another = 换一枚藏
tenpenny-builder-ready = 摆好了
real-coins-title = 用真硬币玩 Tenpenny
real-coins-invitation = 在用真硬币玩？在这里记录
real-coins-begin = 藏起一枚真硬币，把其余的排成一排。第 1 枚正面是什么颜色？
real-coins-top = 你的第 { $number } 枚硬币正面是什么颜色？
real-coins-check = 这些正面对吗？点一枚硬币可以修改。
real-coins-start = 开始
real-coins-change-tops = 修改正面
real-coins-next-top = 下一枚硬币的正面
real-coins-take-back = 退回一枚
real-coins-impossible = 不可能出现这样的正面。
real-coins-cannot-hide = 第 { $number } 枚不可能正面是{ $top }、背面是{ $under }。
real-coins-turn-suggested = 翻一枚{ $colors }的硬币，再在这里点它。
real-coins-turn = 翻一枚真硬币，再在这里点它。
real-coins-under = 第 { $number } 枚的背面是什么颜色？
real-coins-not-turned = 我没有翻这一枚
real-coins-correct = 点错了？点一枚翻过的硬币就能改正。
real-coins-turns-kept = 已经翻出的背面颜色，只要还说得通，就会保留。
real-coins-dropped = 有些记录对不上了。请再看看这几枚的背面：{ $coins }。

## Tenpenny's picture, rule and hints

picture-unseen = 没见过的硬币
picture-suspect = 嫌疑币：可能少了它
picture-crossed = 已划掉
picture-dot = 没翻过的硬币
picture-lines = 线：{ $pairs }
picture-dots = 点：{ $colors }
picture-count = { $color }：{ $sum }
suspects-draw = 把各种颜色画成一圈。每枚没见过的硬币画一条线；每枚没翻过的硬币，在它的颜色旁画一个点。
suspects-cross-off = 如果一种颜色的点和线一样多，就划掉它的线，然后再数一遍。剩下的线就是嫌疑币。
suspects-proven = 如果一条线连着两种没有点的颜色，少的就是这一枚。
rule-count = 看每种还有线、也有点的颜色。线数减去点数，就是它的差数。
rule-line-1 = 翻差数最大的颜色。
rule-line-2 = 如果并列，就从中选一种有线连到无点颜色的。
rule-line-3 = 如果仍然并列，就选点最少的。再并列，选哪个都行。
tenpenny-draw = 画出嫌疑币（算提示）
tenpenny-draw-given = 画出嫌疑币
tenpenny-hint-reason = 现在你能知道什么？
tenpenny-hint-proven = 你已经能确定了！
tenpenny-hint-look-for = 找一条线，它连着的两种颜色都没有点。
tenpenny-hint-look-plainly = 找出两种颜色：它们在没翻过的硬币上都看不到，它们的那枚硬币也还没出现。
tenpenny-hint-quickest = 现在还不能确定。平均来说，这样翻能最快确定。
tenpenny-nothing-ruled-out = 没见过的 { $unseen } 枚硬币，哪一枚都可能是少的那枚。
tenpenny-counted = 有 { $count } 枚没翻过的硬币正面是{ $colors }，而没见过的硬币中只有 { $count } 枚带{ $colors }。
tenpenny-ruled-out = 少的那枚不可能带{ $colors }。
tenpenny-proof = 没翻过的硬币中，没有正面是{ $colors }的，而{ $pair }硬币还没出现。所以少的是{ $pair }硬币。
tenpenny-why-on-table = 所以{ $pair }硬币一定在桌上。
tenpenny-why-only-one = 只藏起了一枚，所以{ $pair }硬币一定在桌上。
tenpenny-why-seen = { $pair }硬币在桌上，就是第 { $number } 枚。
tenpenny-why-suspect = 少的可能是{ $pair }硬币，但也可能是别的。
tenpenny-turn = 翻一枚{ $colors }的硬币
tenpenny-because-only = 别的颜色都不值得翻。
tenpenny-because-count = 没有哪种颜色的差数（线数减点数）更大。
tenpenny-because-tie = { $tied }各方面都并列，选哪个都行。
tenpenny-because-unshown = { $tied }的差数相同，所以选一种有线连到无点颜色的。
tenpenny-because-line = { $color }有一条线连到{ $bare }，那里没有点。
tenpenny-because-fewest = { $tied }并列，所以选点最少的。
tenpenny-because-exception = 按平常的法则可以翻{ $colors }，但在这里，那样平均更慢。
tenpenny-turns-to-go = 平均还要翻 { $turns }。
tenpenny-outcome-known = { $color }：{ $chance }，然后就能确定
tenpenny-outcome = { $color }：{ $chance }，再翻 { $more } 次

## Row's lessons

learn-title = 学习妙招
learn-step = 第 { $step } 步，共 { $steps } 步
learn-back = 上一步
learn-next = 下一步
learn-finish = 完成
learn-again = 重新开始
learn-ticked = 这一课已完成。
learn-lesson-again = 清空，从头再学
learn-owed = 要完成这一课，请先回答第 { $step } 步的问题。
learn-owed-row = 要完成这一课，请在第 { $step } 步打败猫头鹰。试多少次都可以。
learn-owed-tenpenny = 要完成这一课，请在第 { $step } 步证明少了哪一枚。试多少次都可以。
learn-missed-row = 这次没赢。不过用这些硬币，你能打败猫头鹰！
learn-missed-tenpenny = 还没有证明。确定了再说出是哪一枚。
learn-try-again = 再试一次
learn-go-to-step = 去第 { $step } 步
learn-right = 对，就是这样！
learn-wrong = 不太对。来看看为什么。
learn-yes-or-no-yes = 能
learn-yes-or-no-no = 不能
lesson-which-first = 你先拿。你要拿哪一枚？
lesson-greedy-title = 贪心的陷阱
lesson-greedy-ask = 小猪总是抢较大的一端。听起来有道理，可真是这样吗？
lesson-greedy-moral = 每拿走一枚硬币，就会露出另一枚。伸手之前，先看看它后面是什么。
lesson-greedy-play = 现在和猫头鹰玩完这一局。你能拿到 { $big } 吗？
lesson-parity-title = 奇偶妙招
lesson-parity-ask = 把这一排分成两队：奇数位（方形）和偶数位（圆形）。算出每一队的总数。
lesson-parity-question = 哪一队的钱更多？
lesson-parity-teams-odd = 奇数位
lesson-parity-teams-even = 偶数位
lesson-parity-teams-neither = 一样多
lesson-parity-sums = 奇数位共 { $odd }，偶数位共 { $even }。妙招来了：只要你先拿，想要哪一队，就能把那一队全拿到。
lesson-parity-ask-why = 你想要偶数位，所以拿了右边的硬币。现在看看两端。
lesson-parity-why-question = 对手能拿到偶数位吗？
lesson-parity-why = 两端都是奇数位。对手不管拿哪个，都会给你露出一个偶数位；你拿走后，两端又都是奇数位。所以硬币有偶数枚时，先手总能不输。
lesson-parity-play = 和猫头鹰试试。每次都拿偶数位，连猫头鹰也拦不住你。
lesson-beating-parity-title = 比奇偶妙招更好
lesson-beating-parity-ask = 奇偶妙招很稳妥，在这里它让你拿偶数位。但稳妥的不一定是最好的。
lesson-beating-parity-question = 拿偶数位能赢 { $by }。你能保证赢得更多吗？
lesson-beating-parity-moral = 你能赢 { $by }。每次轮到你，都重新算一算两队。如果另一队的钱更多了，就换队！
lesson-beating-parity-play = 拿右边的 { $big }。等猫头鹰拿完，重新算一算两队，拿钱多的那一队。
lesson-beating-parity-equal = 这里两队一样多，奇偶妙招只能打平。想赢，就拿右边的 { $big }，然后每次轮到你都重新算一算两队。
lesson-odd-rows-title = 奇数枚的一排
lesson-odd-rows-ask = 硬币有奇数枚时，先手能多拿一枚。听起来很占便宜。
lesson-who-wins = 如果双方都不出错，谁会赢？
lesson-who-wins-win = 先手
lesson-who-wins-loss = 后手
lesson-who-wins-draw = 平局
lesson-odd-rows-moral = 先手得到 { $first }，后手得到 { $second }。拿走一枚后剩下偶数枚，奇偶妙招就归后手用了。奇数枚的一排，谁赢都有可能。
lesson-odd-rows-play = 换一排硬币，这次猫头鹰先拿。对剩下的四枚使用奇偶妙招。
lesson-loops-title = 摆成一圈
lesson-loops-ask = 一圈硬币没有两端，所以第一步可以拿任意一枚。它的两个邻居就成了两端。
lesson-loops-moral = { $big } 很诱人，但拿了它，另一枚 { $big } 和 { $ten } 就都送给了对手。从哪里断开，可能比拿到哪一枚更重要。
lesson-loops-play = 断开这一圈，和猫头鹰玩完这一局。
fusion-pad = 要合并的硬币
fusion-piece = 第 { $place } 个数块：{ $amount }
fusion-piece-peak = 第 { $place } 个数块：{ $amount }，是山峰
fusion-undo = 撤销上一次合并
fusion-tap = 点一个山峰：它有两个邻居，都不比它更值钱。
fusion-work-out = 左边减山峰，再加右边。得多少？
fusion-start = 不太对。从 { $at } 开始。
fusion-count-down = 往下数 { $by }。
fusion-count-up = 往上数 { $by }。
fusion-miss-end = 两端不算山峰。在中间找一找。
fusion-miss-low = 这不是山峰：它有一个邻居更值钱。
fusion-done = 没有山峰了。
fusion-take =
    { $where ->
        [left] 没有山峰了，左端更值钱。在对局中拿左边的硬币。
        [right] 没有山峰了，右端更值钱。在对局中拿右边的硬币。
       *[place] 没有山峰了。第 { $place } 枚在更值钱的一端，在对局中就拿它。
    }
fusion-take-either = 没有山峰了，两端一样值钱。在对局中拿哪一端都行。
lesson-fusion-title = 合并：猫头鹰的秘诀
lesson-fusion-ask-three = 中间的硬币是山峰：它有两个邻居，都不比它更值钱。你拿走一个邻居，猫头鹰就会拿走山峰。
lesson-fusion-three-question = 你先拿。最后结果怎样？
lesson-fusion-ahead = 领先 { $by }
lesson-fusion-behind = 落后 { $by }
lesson-fusion-three = 你得到两个邻居，共 { $mine }，猫头鹰得到 { $theirs }。所以这三枚硬币就像一个值 { $piece } 的数块。负的数块好比一张你得付钱的账单。
lesson-fusion-ask-move = 合并，就是把山峰和它的两个邻居变成一个数块。没有山峰以后，更值钱的一端就是最佳走法。
lesson-fusion-move-question = 你该拿哪一端？
lesson-fusion-left = 左端
lesson-fusion-right = 右端
lesson-fusion-move =
    { $take ->
        [left] 现在左端是 { $left }，右端是 { $right }。左端更值钱，所以拿原来那排左边的硬币。合并法看穿了贪心的陷阱！
       *[right] 现在左端是 { $left }，右端是 { $right }。右端更值钱，所以拿原来那排右边的硬币。合并法看穿了贪心的陷阱！
    }
lesson-fusion-ask-margin = 合并法还能告诉你最后的结果。这一次，自己找出山峰。
lesson-fusion-share-out = 从最值钱的开始分数块：你一个，猫头鹰一个，轮流分下去。
lesson-fusion-margin-question = 你会赢多少？
lesson-fusion-margin = 这些是数块，不是真正拿到的钱：只有差额不变。用原来的硬币玩，只要不出错，你得 { $mine }，猫头鹰得 { $theirs }。你同样赢 { $by }。
lesson-fusion-play = 现在来打败猫头鹰。每走一步之前，先在紫色垫子上合并同样的一排。数块和硬币一样，还能再合并。
lesson-fusion-no-pad = 现在来打败猫头鹰。每走一步之前，先在纸上合并剩下的硬币。
lesson-fusion-alone = 现在用纸笔或心算。这个方法对任何一排都管用，用真硬币也一样。
lesson-fusion-method-1 = 写下剩余的硬币。
lesson-fusion-method-2 = 合并每个山峰：左邻居减去山峰，再加右邻居。一直做到没有山峰为止。
lesson-fusion-method-3 = 哪一端更值钱，就拿那一端原来的硬币；一样就任选。下次轮到你，再从头做起。
lesson-minus-pieces-title = 小于零的数块
lesson-minus-pieces-ends = 两端可能都小于零。想想两张账单：付 2 比付 7 好，所以 −2 比 −7 更值钱。
lesson-minus-pieces-again = 负的数块也可以是山峰的邻居。像硬币一样合并它，在零以下接着数：−2 − 5 + 1 得 −6。
lesson-minus-pieces-equal = 邻居和它一样值钱，它也还是山峰。有两个山峰时，先合并哪个都行，结果一样。
lesson-minus-pieces-play = 现在任何一排你都会合并了。用八枚硬币打败猫头鹰，每走一步之前先用紫色垫子。
lesson-odd-loops-title = 摆成一圈，猫头鹰会输吗？
lesson-odd-loops-ask-even = 一排有偶数枚时，先手总能不输；有奇数枚时却可能输。那摆成一圈呢？这一圈有偶数枚。
lesson-odd-loops-even-question = 一圈有偶数枚时，先手能保证不输吗？
lesson-odd-loops-even = 奇偶妙招仍然管用。奇数位共 { $odd }，偶数位共 { $even }。从钱多的一队里任意拿一枚，两端就都是另一队的了。
lesson-odd-loops-ask-odd = 这五枚硬币摆成一排，先手会输。摆成一圈，你就可以选从哪里断开。
lesson-odd-loops-cut = 想知道从这里断开好不好，就合并剩下的一排。这是你拿走 { $coin } 后剩下的一排。
lesson-odd-loops-cut-worth = 对手在这一排里赢 { $rest }。你已经有 { $coin }，所以你赢 { $by }。
lesson-odd-loops-ask-lost = 那么，不管哪一圈，先手都能保证不输吗？这一圈有 15 枚硬币，其中有些是 0。
lesson-odd-loops-lost = 从哪里断开都会输！先手只得到 { $first }，后手得到 { $second }。所以硬币有偶数枚时先手能保证不输，有奇数枚时就不一定了。
lesson-odd-loops-least = 不会有比这更糟的了。只要一圈里没有负数，先手总能拿到总钱数的 4/9。
lesson-odd-loops-credit = 4/9 是 Peter Winkler 的猜想。Cibulka、Kynčl、Mészáros、Stolař 和 Valtr 在 2008 年证明了它（arXiv 0812.4322）。
lesson-odd-loops-play = 猫头鹰先拿，可就连它也只能拿到 9 中的 4。用紫色垫子找出你的走法。这次它会替你计算。
lesson-odd-loops-alone = 最后，你在一个能赢的奇数圈里先拿。断开之前先试一试：合并会留给猫头鹰的那一排。

## Tenpenny's lessons

lesson-can-be-missing = 少的那枚硬币，能有一面是{ $color }吗？
lesson-color = { $color }
lesson-how-many-suspects = 还剩几枚嫌疑币？
lesson-suspects-left = 划掉{ $colors }的线，还剩 { $suspects } 枚嫌疑币。
lesson-whole-set = 整套硬币。打勾的是你见过的。
lesson-stop-title = 什么时候停
lesson-stop-begin = 每枚硬币有两种颜色，一面一种。三种颜色配出三枚硬币，藏起了一枚。你的目标是证明少了哪一枚。点一枚硬币，把它翻过来。
lesson-stop-left-over = 三枚硬币你已经见到两枚。所以少的是红蓝硬币：你证明出来了！
lesson-stop-sooner = 翻的次数越少越好。这是新的一局，只翻了一次。第 2 枚还没翻过。
lesson-stop-question = 现在能确定少了哪一枚吗？
lesson-stop-sooner-moral = 第 2 枚正面是蓝色，所以它不可能是红绿硬币。第 1 枚也不是。所以少的是红绿硬币，现在就可以停了！
lesson-stop-rule = 四种颜色配出六枚硬币，同样的妙招也管用。找出在没翻过的硬币上都看不到的两种颜色。如果这两种颜色的那枚硬币还没出现，少的就是它。
lesson-stop-check = 每翻一次，都看看没翻过的硬币。你要找到两种在它们上面都看不到的颜色。
lesson-stop-one-color = 没翻过的硬币上有红色、绿色和橙色。看不到的只有蓝色，而你需要两种颜色。所以再翻一枚。
lesson-stop-check-again = 找到这样的两种颜色后，还要检查一件事：这两种颜色的那枚硬币不能已经出现过。
lesson-stop-seen = 没翻过的硬币上看不到蓝色和橙色，但蓝橙硬币就在这里：它是第 1 枚。所以再翻一枚。
lesson-stop-play = 现在你来玩。一直翻到有两种颜色在没翻过的硬币上都看不到，而且它们的那枚硬币还没出现。然后把它说出来。碰巧猜中不算！
lesson-example-title = 发明者的一局
lesson-example-begin = 五种颜色配出十枚硬币，桌上有九枚。游戏的发明者翻了五次，就找出了少的那枚。跟着他做一遍。
lesson-example-turn = 翻第 { $number } 枚。
lesson-example-go-on = 现在进入下一步。
lesson-example-pause = 停下来，数一数你能看到的红色的面。每种颜色正好出现在四枚硬币上。
lesson-example-reds = 有三个红色朝上，你又找到了第四个。四枚都在桌上，所以不用翻第 1 到第 3 枚。
lesson-example-resume = 发明者不去动红色的硬币，又翻了三次。
lesson-example-end = 翻了五次，发明者就停下了。找出两种颜色：它们在没翻过的硬币上都看不到，它们的那枚硬币也还没出现。
lesson-example-play = 现在硬币是摇一摇抛出来的，你自己来证明。边翻边数每种颜色，留意什么时候可以停。
lesson-counting-title = 数一数，来排除
lesson-counting-ask = 这是一局小游戏：四种颜色，六枚硬币，藏起了一枚。每种颜色出现在三枚硬币上。
lesson-counting-moral = 三个红色的面都朝上，所以带红色的硬币全在这里。你一次也没翻就知道了。
lesson-counting-picture = 画个图就好数了。每条线是一枚没见过的硬币。每个点是一枚没翻过的硬币，画在它正面的颜色旁边。看看翻一次会擦掉什么。
lesson-counting-used-up = 每个点其实就是连着这种颜色的某一条线。所以，如果一种颜色的点和线一样多，这些线就都不是少的那枚。
lesson-counting-which = 哪种颜色的点和线一样多？
lesson-counting-suspects = 划掉它的线。剩下的线就是嫌疑币。
lesson-counting-again = 划掉一种颜色的线以后，再数一遍。也许又有一种颜色的点和线一样多了。
lesson-counting-pairs = 图也能告诉你什么时候停。没有点的颜色，就是在没翻过的硬币上看不到的颜色。找一条连着两种这样颜色的线。
lesson-counting-play = 翻到只剩一枚嫌疑币，再把它说出来。已经划掉的颜色不值得翻。
lesson-rule-title = 该翻哪一枚
lesson-rule-begin = 硬币是随手抛的时候，一条简短的法则能告诉你该翻哪一枚。先找出嫌疑币。
lesson-rule-what-count = { $color }的差数是多少？
lesson-rule-count-is = 它的线数减去点数：{ $sum }。
lesson-rule-first = 法则分三部分。第一：{ $line }
lesson-rule-second = 第二：{ $line }
lesson-rule-third = 第三：{ $line }
lesson-rule-which = 你该翻哪种颜色？
lesson-rule-decides = 由法则的第 { $part } 部分决定。
lesson-rule-another = 再看一个例子。
lesson-rule-on-paper = 用真硬币玩时，图要自己画。在纸上试试：先找出嫌疑币，再用法则。
lesson-rule-find = 找出嫌疑币
lesson-rule-choose = 选一种颜色
lesson-rule-play = 现在按法则玩一整局。用五种颜色、随手抛硬币时，平均来说谁也不能做得更好！
lesson-rule-slip = 如果选错了，提示会告诉你为什么。
lesson-strategy-title = 最佳策略
lesson-strategy-question = 你该先翻哪种颜色？
lesson-strategy-options-common = 朝上最多的
lesson-strategy-options-rare = 朝上最少的
lesson-giveaways-title = 不翻也知道
lesson-giveaways-tops = “正面”就是还没翻任何硬币时看到的颜色。
lesson-giveaways-find = 数出每种颜色的正面，从多到少排列，就是它们的“分布”：这里是 { $pattern }。找出两种哪里都看不到的颜色。
lesson-constructor-title = 最难的摆法
lesson-constructor-question = 哪种分布最难？
lesson-constructor-play = 你还能证明少了哪一枚吗？

## The card

card-title = { $pattern } 的策略卡
card-among-shown = 只在没翻过的硬币正面的颜色中选。
card-among-suspects = 只在没翻过的硬币正面的颜色中选，而且这种颜色要在某枚嫌疑币上。
card-first-line = 翻{ $measure }。
card-next-line = 如果并列，选{ $measure }。
card-measure-seen = 你见得最少的颜色（所有正面和翻到的背面都算）
card-measure-beneath = 你在背面翻到次数最少的颜色
card-measure-fewest = 没翻过的硬币中朝上最少的颜色
card-measure-most = 没翻过的硬币中朝上最多的颜色
card-measure-start = 开局时朝上最多的颜色
card-measure-partners = 各搭档在没翻过的硬币中朝上总数最多的颜色
card-measure-stranded = 这样的颜色（如果有）：它和某种已没有未翻硬币朝上的颜色，同在一枚没见过的硬币上
card-free-tie = 再并列，选哪个都行。
card-tip = 记下每枚翻过的硬币：先记正面，再记背面。
card-suspects = 嫌疑币就是仍有可能被藏起的硬币。
card-partners = 一种颜色的搭档，就在它剩下的各条线的另一端。
card-stop = 每次翻之前，先看能不能停。哪些颜色已经没有没翻过的硬币？如果其中两种组成的硬币你还没见过，少的就是它。
card-exceptions = 例外优先于上面几条。
card-exceptions-help = 如果你翻过的恰好是某个框里的硬币（顺序不限），就翻箭头所指的颜色。
card-only-after = 翻到{ $pair }硬币之前，不必看这些例外。
card-rename = { $colors }可以任意互换：比如把整个框里的{ $one }和{ $other }对调，它仍然成立。
card-key = 原来朝上{ $top }，翻出{ $under }
card-turned =
    { $count ->
        [0] 第一次
       *[other] 翻了 { $count } 次后
    }
card-expected = 按 Bob 的摆法，每枚符合这些正面的硬币被藏起的可能性都相同。这时最佳玩法平均要翻 { $turns }。
card-clear-tops = 清空

card-show = 看策略卡
card-because-first = 策略卡说，翻{ $measure }。
card-because-next = { $tied }并列，所以选{ $measure }。
card-because-exception = 翻过的这些硬币正是卡上的一个例外。
card-because-strayed = 之前有一次没按卡翻。按卡可以翻{ $colors }，但在这里，那样平均更慢。
card-count-seen = 见到的次数
card-count-beneath = 在背面翻到的次数
card-count-unturned = 没翻过的硬币
card-count-start = 开局时朝上
card-count-partners = 搭档没翻过的硬币
card-count-stranded = 在这样的硬币上

## The inventor's questions

answers-title = 发明者的三个问题
answers-intro = Bob 在 20 世纪 80 年代初发明了 Tenpenny，并留下三个问题。每个问题都有精确的答案，在桌上就能用。
answers-part-1 = 1. 哪种策略翻的次数最少？
answers-part-tops = 如果正面不一样呢？
answers-part-2 = 2. 只看正面，能看出少了哪一枚吗？
answers-part-3 = 3. 硬币怎么摆最难猜？
answers-part-more = 颜色更多会怎样？
answers-why = 道理
answers-exactly = 精确值：
answers-print-card = 打印这张卡
answers-play-even = 按 Bob 的摆法玩一局
answers-play-minimax = 挑战最难的摆法

answers-best = 面对 Bob 的这组正面，先翻{ $colors }，再照下面的卡翻：按他的摆法，平均要翻 { $turns }，没有更少的策略。
answers-bobs-way = “Bob 的摆法”就是他提出的假设：每枚符合正面的硬币，被藏起的可能性都相同。其余硬币的每种可能摆法，我们也当作同样可能。
answers-lost-picture = 他第一个问题所配的正面图已经遗失。我们取这一组，因为他在问题前面演示的那一局正是这样开局的。
answers-best-try = 这就是 Bob 那一局的硬币。翻一枚带星的，看看策略卡把你带到哪里。
answers-turn-back = 全部翻回去
answers-best-why = 要证明少了某一枚，就得把正面是它任一颜色的硬币全都翻过。每在背面翻到一种颜色，这种颜色的硬币就又排除一枚，所以翻到最少的颜色很可能在少的那枚上。而朝上枚数少的颜色，很快就能翻完。
answers-best-exceptions = 只用这两条，要翻 { $alone }。电脑试遍了每个局面的每种翻法，例外纠正了这两条会出错的每一处。加上例外，无论并列时怎么选，都是 { $turns }。
answers-chances = 要翻多少次？
answers-chances-caption = 按 Bob 的摆法、照这张卡翻、并列时抽签，各种次数的精确概率。
answers-chances-deal = 验证一下：玩 { $deals } 局
answers-chances-dealt = 细条是照卡新玩的 { $deals } 局，平均翻了 { $turns }。

answers-pattern = 分布就是各种颜色朝上的枚数，从多到少排列。
answers-other-tops = 每种分布都有自己的策略卡。如果只想记一样，那就不管正面如何，都用 Bob 那张卡的两条：按 Bob 的摆法，平均只多翻 { $loss }。每种分布按抛硬币时出现的频率计算。
answers-patterns-caption = 最佳玩法的平均次数，以及该先翻的颜色。分布依次是红、绿、蓝、橙、黄的枚数。不用翻的分布没有列出。Bob 的正面是 3-2-2-1-1，只是蓝色和橙色对调了。
answers-patterns-head = 分布
answers-patterns-first = ，先翻{ $colors }
answers-tossed = 随手抛和 Bob 的摆法不完全一样：少了哪一枚时凑出这些正面的办法多，哪一枚就更可能少。对随手抛的硬币，一条三句话的法则在每种分布下都是最佳。它在“{ $lesson }”一课里，也在规则卡上。
answers-own-tops = 摆出任意正面，得到它的策略卡
answers-pick-pattern = 从一种分布开始

answers-giveaways = 能：如果有两种颜色都没有朝上，少的就是这两种颜色的那一枚。
answers-giveaways-try = 少了哪一枚？翻开藏起的那枚看看。
answers-giveaways-hidden = 翻开藏起的硬币
answers-giveaways-proof = 那枚硬币要是在桌上，它的两种颜色总有一种朝上。
answers-giveaways-only = 别的情况都看不出来：如果某枚硬币的正面是少的那枚的一种颜色，把两枚对调，正面看起来还是一样。
answers-giveaways-chance = 所以不论什么颜色，只有这些分布。随手抛时，它们出现的概率是 { $chance }。

answers-hardest = 摆出 { $pattern }，背面交给运气：按最难的摆法，再高明的人平均也要翻 { $turns }。
answers-die = 一颗骰子就差不多够了。悄悄掷一次，取点数对应的那一组。把朝上两枚的四种颜色随机互换，再打乱硬币的顺序。互换颜色时，先把有黄色面的四枚硬币摇匀，闭眼依次抽出：它们的另一种颜色依次代替红、绿、蓝、橙。
answers-hardest-hide = 藏起{ $pair }硬币
answers-die-worth = 用骰子时，知道你办法的人平均要翻 { $turns }，只比最难的摆法少 { $loss }。不用骰子，只用最好的一组并同样打乱，他只要翻 { $single }。
answers-hardest-try = 这些硬币是按最难的摆法摆的。翻硬币，直到你能证明少了哪一枚。
answers-hardest-again = 重新摆
answers-mix = 精确的组合
answers-mix-help = 最难的摆法按各自的概率从这几组中抽一组，再像前面那样打乱颜色和顺序。
answers-hardest-why = 总用同一组就会被摸透，所以你必须变化。猜的人也能变化：他有一套方案组合，无论哪种分布、怎么摆，平均都不超过 { $turns }。你能逼他翻这么多，他能不让你得到更多，所以谁都无法做得更好。
answers-certificate = 双方的组合都写在一份证书里，由另一个程序用精确的分数核对：它用猜的人的组合对付每一种摆法，再用每一种策略对付你的组合。命令“tuppence tenpenny minimax”写出它，“tuppence tenpenny verify”检查它。

answers-more-help = 颜色多少种都能玩，每两种颜色一枚硬币。平均次数按随手抛和最佳玩法计算。最后一列是某种策略无论硬币怎么摆都不会超过的最少次数。那和平均最好的策略不是同一种，后者运气差时可能翻得更多。
answers-more-average = 平均次数
answers-more-worst = 一定够用

## Puzzles and the sandbox

puzzles-levels-1 = 简单
puzzles-levels-2 = 中等
puzzles-levels-3 = 困难
puzzles-kinds-suspects = 嫌疑币
puzzles-kinds-turn = 最佳翻法
puzzles-title = { $game } 谜题 { $number } · { $level }
puzzles-today = 今日谜题
puzzles-question-row = 你先拿，只有一枚硬币能让你赢。是哪一枚？
puzzles-question-tenpenny = 少的只可能是某一枚。从整套硬币里选出它。
puzzles-question-suspects = 还可能少了哪些硬币？把其余的划掉。
puzzles-question-turn = 这些硬币是抛出来的。下一步翻哪种颜色最好？点一枚。
puzzles-rule = 再看看规则
puzzles-check = 检查
puzzles-suspects-are = 嫌疑币是{ $pairs }。
puzzles-play-out = 玩完这一局
puzzles-all = 全部谜题
puzzles-next = 下一题
puzzles-solved = 已解出
puzzles-find = 做不完的谜题
puzzles-kind = 类型
puzzles-level = 难度
puzzles-number = 谜题编号
puzzles-any-number = 任意
puzzles-open = 打开
fault-puzzle-number = 请输入谜题的编号，例如 517。
typed-puzzle = 第 { $number } 号
puzzles-bad-address = 这个地址没有谜题。请检查类型、难度和编号。
sandbox-title = 试验台
sandbox-open = 自己摆一排
sandbox-add = 添加硬币
sandbox-change = 把第 { $place } 枚换成：
sandbox-type = 或输入数值
sandbox-add-typed = 添加
sandbox-change-typed = 更换第 { $place } 枚
sandbox-move-back = 把硬币往前移一位
sandbox-move-on = 把硬币往后移一位
sandbox-remove = 拿掉这枚硬币
sandbox-clear = 清空
sandbox-share = 分享这些硬币
sandbox-how = 拖动硬币可以移动它。点一下可以更换或拿掉。
sandbox-keys = 用键盘时，Enter 选中硬币，Shift 加 ← 或 → 移动，Delete 拿掉。
sandbox-play-first = 挑战猫头鹰
sandbox-play-second = 让猫头鹰先拿
sandbox-challenges = 挑战题
sandbox-challenge-second-wins = 摆出一排，让后手获胜。
sandbox-challenge-greedy-loses = 摆出一排：先手本来能赢，小猪先拿却会输。
sandbox-challenge-equal-parity = 摆出一排：奇数位和偶数位的钱一样多，先手却仍然能赢。
sandbox-challenge-small-opening = 摆出一圈，让拿最大的硬币成为失误。
sandbox-challenge-lost-loop = 非常难：摆出一圈，让先手输。
sandbox-empty = 桌上是空的。添加一枚硬币吧。
sandbox-result =
    { $result ->
        [win] 双方都不出错时，先手赢 { $by }。
        [loss] 双方都不出错时，后手赢 { $by }。
       *[draw] 双方都不出错时，是平局。
    }
sandbox-solved = 你做到了！
sandbox-needs-row = 这道挑战题要摆成一排，不是一圈。
sandbox-needs-loop = 这道挑战题要摆成一圈，不是一排。
sandbox-negative-coin = 挑战题里的硬币不能小于零。
sandbox-odd-count = 这道挑战题需要偶数枚硬币。
sandbox-sums-differ = 还不行：奇数位共 { $odd }，偶数位共 { $even }。
sandbox-greedy-does-not-lose = 还不行：小猪总是抢较大的一端，在这里它不会输。
sandbox-largest-is-best = 还不行：拿最大的硬币仍然是最佳走法。

## Printing

print-title = 打印材料
print-kind = 材料
print-kinds-labels = 硬币贴纸
print-kinds-rules = 规则卡
print-kinds-cards = Tenpenny 策略卡
print-kinds-grids = 记录表
print-kinds-puzzles = 谜题
print-kinds-plan = 课堂练习单
print-first = 第一题的编号
print-others = 换一批谜题
print-pages = 页面
print-pages-both = 都要
print-pages-sheet = 题目
print-pages-key = 答案
print-print = 打印
print-paper = 每一页都适合 A4 和 Letter 纸。请按 100% 或“实际大小”打印。加入书签，以后就能再找到它。
print-again = 再次打印：{ $way }
print-name = 姓名
print-key-title = 答案：{ $title }
print-labels-size = 适合这种硬币
print-labels-title = 自己做一套 Tenpenny
print-labels-find = 找 { $coins } 枚 { $coin } 的硬币，再剪下贴纸。
print-labels-stick = 每个方框是一枚硬币。把框里的两张贴纸贴在它的两面。
print-labels-check = 检查每枚硬币都不相同。然后藏起一枚，抛出其余的！
print-labels-pair = { $pair }
print-labels-ruler = 按 100% 打印时，这条线长 100 毫米，每张贴纸直径 { $diameter } 毫米。
print-rules-title = 怎么玩，怎么赢
print-rules-tenpenny = Tenpenny：随手抛后该翻哪一枚
print-rules-even = 发明者自己的问题，请打印“{ $sheet }”。
print-rules-toss = 这条法则用于随手抛的硬币。用三到五种颜色时，从第一次起按它翻就是最佳玩法。五种颜色平均要翻 { $turns }。
print-rules-picture = 图示
print-rules-row = 两头取：用合并法取胜
print-rules-peak = 山峰有两个邻居，都不比它更值钱。
print-cards-title = Tenpenny：一张卡上的最佳玩法
print-cards-help = 正面的顺序无关紧要。如果你的分布相同而颜色不同，就把每种颜色对应到卡上朝上枚数相同的一种。
print-cards-which = 正面
print-cards-bobs = Bob 的那一组
print-cards-own = 其他
print-cards-all = 所有分布

print-grids-title = Tenpenny 记录表
print-grids-help = 每找到或排除一枚硬币，就把它划掉。最后剩下的就是少的那枚。
print-grids-game = 第 { $number } 局
print-grids-turns = 次数
print-grids-missing = 少了
print-puzzles-title = { $game } 谜题 · { $level }
print-puzzles-number = 谜题 { $number }
print-plan-title = { $plan } · { $tier }
print-help-row = 两人轮流从任意一端拿一枚硬币，钱多的一方获胜。你先拿，对手从不出错。
print-help-loop = 你先拿，可以拿圈里的任意一枚。然后两人轮流从任意一端拿一枚。钱多的一方获胜，对手从不出错。
print-help-puzzles = 每道题里，只有先拿某一枚才能赢。圈出它，并说明理由。
print-help-teams = 奇数位（方形）是一队，偶数位（圆形）是另一队。
print-help-fusion = { print-rules-peak }把这三枚合并成一个数块：两个邻居相加，再减去山峰。没有山峰以后，就拿更值钱的一端。从高到低轮流分数块，就知道谁赢。
print-help-turned = 画着两种颜色的硬币已经翻过，其余的只能看到正面。
print-help-tenpenny = 在列出整套硬币的阶梯表里，圈出唯一可能少的那枚，并说明你是怎么知道的。
print-help-suspects = 在列出整套硬币的阶梯表里，划掉一定在桌上的，圈出所有仍可能少了的，并说明你是怎么数的。
print-help-turn = 硬币是抛出来的。圈出下一步最该翻的颜色。一条线是一枚没见过的硬币，一个点是一枚没翻过的硬币。
print-help-stop = 阶梯表列出了整套硬币，其中一枚被藏起来了。
task-number = 第 { $number } 题
task-your-own = 自己出题
task-piles = 算出每一堆的总数。哪一堆的钱更多？
task-first = 圈出你该先拿的硬币。玩完这一局，再算出两堆的总数。
task-explain = 你该拿哪一端？说一说拿另一端有什么不好。
task-winner = 这一排谁会赢？赢多少？说一说你是怎么知道的。
task-teams = 算出每一队的总数。想拿到钱多的一队，该先拿哪一端？
task-proof = 哪一队的钱更多？说一说为什么对手拦不住你把这一队全拿到。
task-beat = 拿钱多的一队能赢 { $by }。找出一种保证赢得更多的办法，并说明理由。
task-peak = 谁会赢？赢多少？说明为什么对任何一排 a、b、c，只要 b 最大，你就领先 a − b + c。
task-fuse = 合并山峰。你该拿哪一端？最后结果怎样？
task-cut = 在一圈里，第一步可以拿任意一枚，剩下的成为一排。找出最好的一枚，并说明为什么最大的那枚不如它。
task-design-trap = 设计一排 { $count } 枚硬币：拿较大的一端会输，拿较小的一端会赢。找朋友试一试。
task-design-second = 设计一排 { $count } 枚硬币，让后手获胜，并说明理由。
task-design-evens = 设计一排 { $count } 枚硬币，让偶数位的钱更多。用它来赢朋友。
task-design-equal = 设计一排 { $count } 枚硬币：奇数位和偶数位的钱一样多，你却仍然能赢。
task-design-loop = 设计一圈 { $count } 枚硬币，让先拿最大的那枚成为失误。
task-stop = 可以不再翻了吗？如果可以，少了哪一枚？说明你是怎么知道的。
task-suspects = 还可能少了哪些硬币？说明其余的为什么一定在桌上。
task-design-stop = 设计一桌 { $count } 枚硬币：还有两枚没翻就可以停下。让朋友试一试。
task-design-tops = 设计一桌 { $count } 枚硬币：一枚也不用翻，只看正面就知道少了哪一枚。
key-piles =
    { $richer ->
        [odd] 左边一堆的钱更多：{ $odd } 比 { $even }。
        [even] 右边一堆的钱更多：{ $even } 比 { $odd }。
       *[neither] 两堆都是 { $odd }。
    }
key-teams =
    { $richer ->
        [odd] 奇数位共 { $odd }，偶数位共 { $even }。从左边开始，一直拿奇数位。
        [even] 奇数位共 { $odd }，偶数位共 { $even }。从右边开始，一直拿偶数位。
       *[neither] 奇数位共 { $odd }，偶数位也一样。
    }
key-proof = 你拿完后，两端都是另一队的。对手不管拿哪个，都会露出你这一队的一枚，一直到最后都是这样。
key-beat = 每次轮到你都重新算两队，如果另一队的钱更多了，就换队。
key-peak = 不管你拿哪一端，对手都会拿中间的，你再拿另一端。
key-line = 最佳玩法拿硬币的顺序是：{ $coins }。
key-fused = 合并后，这一排从左到右是：{ $pieces }。
key-shared = 轮流分：
key-other-end =
    { $where ->
        [left] 如果先拿左边的 { $amount }，
       *[right] 如果先拿右边的 { $amount }，
    }{ $result ->
        [win] 只能赢 { $by }。
        [loss] 会输 { $by }。
       *[draw] 会是平局。
    }
key-other-place =
    { $result ->
        [win] 如果拿 { $place } 号位的 { $amount }，只能赢 { $by }。
        [loss] 如果拿 { $place } 号位的 { $amount }，会输 { $by }。
       *[draw] 如果拿 { $place } 号位的 { $amount }，会是平局。
    }
key-design = 答案不唯一，这是其中一种。
key-design-check = 要检验其他答案，请打开：{ sections-learn } › { $sandbox }。
key-not-yet = 还不行。
key-design-tenpenny = 要检查别的答案，就用真硬币摆出来。没翻过的硬币，正面不能是藏起的那枚的任何一种颜色。

## Lesson plans

plan-intro = 每份教案是一节课，配有课堂提问、三个层次的练习单和可布置的作业。
plan-which = 课
plan-age = { $age } 岁
plan-for = { $age } 岁左右 · { $minutes } 分钟
plan-minutes = { $from }–{ $to } 分钟
plan-play = 挑战{ $name }
plan-tier-support = 基础
plan-tier-core = 标准
plan-tier-extension = 拓展
plan-aims = 教学目标
plan-ready = 课前准备
plan-ready-screen = 全班都能看到的屏幕，并在标签页中打开各环节的链接。本教案含有答案，请打印出来自用。
plan-ready-sheets = 每位学生一张基础、标准或拓展练习单，教师一份答案。
plan-ready-work = 如果学生有设备，提前把作业发下去。
plan-game = 两人轮流从一排硬币的任意一端拿一枚。拿完后，钱多的一方获胜。
plan-set-work = 布置作业
plan-ask = 提问
plan-listen = 预期回答
plan-next = 后续课程
plan-sheets = 练习单
plan-sheets-do = 发下练习单，一起读第一题。遇到困难的学生可以和同伴把这一排玩一遍。让学生先把理由说出来，再写下来。
plan-sheets-ask = 如果你拿那一枚，对手会怎么做？
plan-sheets-listen = 说出对手最好的应对，而不是自己希望对手走的那一步。
plan-work = 独立练习
plan-work-do = 学生开始做作业，做不完可以课后完成。在“班级”中查看答卷，就知道谁需要帮助。没有设备时，两人交换各自的设计来试一试。
plan-7-title = 先看再拿
plan-7-aims = 用接着数的方法把硬币相加。多想一步。用“如果……那么……”解释自己的选择。
plan-7-ready = 每两人六枚不同面值的硬币：真的、塑料的或纸做的都可以。
plan-7-start = 全班挑战青蛙
plan-7-start-do = 讲解规则，打开游戏。每一步由全班投票选左或选右，并齐声把新硬币加进钱堆。
plan-7-start-ask = 怎样能很快加上新拿的硬币？
plan-7-start-listen = 从较大的数开始接着数，尽量十个十个、五个五个地数。
plan-7-pairs = 两人对玩
plan-7-pairs-do = 两人把硬币打乱，摆成一排来玩。各自算出自己的钱堆，再检查同伴的。然后换另一人先拿。
plan-7-pairs-ask = 你是怎样决定拿哪一端的？
plan-7-pairs-listen = 多数学生会说“拿大的”。把它写在黑板上作为全班的法则，先不纠正。
plan-7-teach = 掉进陷阱
plan-7-teach-do = 打开课程，先让全班投票再点选。请两位学生用硬币演示每种选择，然后一起打败猫头鹰。
plan-7-teach-ask = 我们的法则该怎么改？
plan-7-teach-listen = 先看后面的硬币：“如果我拿这枚，那么你就能拿那枚。”
plan-7-end = 分享陷阱
plan-7-end-do = 把两三位学生设计的硬币画在黑板上，逐一投票。再在屏幕上摆出来，屏幕会显示最好的一端。
plan-7-end-ask = 拿较大的一端总是错的吗？
plan-7-end-listen = 不是，它常常是对的。要看它会露出什么。
plan-10-title = 怎样永远不输
plan-10-aims = 计算并比较金额。利用奇偶找出策略。解释它为什么总能奏效，并找出它何时失效。
plan-10-ready = 每两人六枚不同面值的硬币，以及一张标有 1 到 6 号位的纸条。
plan-10-start = 我们能赢斑马吗？
plan-10-start-do = 讲解规则，打开游戏。斑马先拿，全班投票决定自己的走法。全班会输。从左数起，记下斑马拿的位置。
plan-10-start-ask = 斑马拿的位置有什么特点？
plan-10-start-listen = 都是偶数位。斑马一开始就计划好了。
plan-10-pairs = 试着拦住它
plan-10-pairs-do = 两人把硬币摆在纸条上。先手设法拿到 1、3、5 号位，另一人设法阻止。然后交换角色，改拿 2、4、6 号位。
plan-10-pairs-ask = 有人拦住先手了吗？留给你选的是哪些位置？
plan-10-pairs-listen = 拦不住。两端总是偶数位，或者总是奇数位。
plan-10-teach = 从妙招到证明
plan-10-teach-do = 打开课程，每道题先让两人商定答案再点选。用学生的话把理由写在黑板上，再用它打败猫头鹰。
plan-10-teach-ask = 有 100 枚硬币时还管用吗？不试怎么能知道？
plan-10-teach-listen = 管用。一端是奇数位，一端是偶数位，所以我能选队。你只能拿另一队的，又会露出我这一队的。如果两队一样多，我也能打平。
plan-10-end = 何时失效
plan-10-end-do = 打开课程，投票猜一猜五枚硬币时谁会赢。
plan-10-end-ask = 我们的证明哪一步不成立了？
plan-10-end-listen = 两端都是奇数位，先手不能选队。拿走一枚后剩下偶数枚，妙招就归后手用了。
plan-14-title = 步步最佳的方法
plan-14-aims = 用算法代替穷举。进行负数运算。用字母说理，区分例证与证明。
plan-14-ready = 每两人一些草稿纸。
plan-14-start = 挑战猫头鹰
plan-14-start-do = 讲解规则，打开游戏。猫头鹰从不出错，但这一排是能赢的。每一步由全班投票决定。
plan-14-start-ask = 六枚硬币有多少种拿法？50 枚呢？
plan-14-start-listen = 除最后一步外，每步都有两种选择：2⁵ = 32，以及 2⁴⁹。不可能全部试一遍，所以需要一种方法。
plan-14-pairs = 只有三枚硬币
plan-14-pairs-do = 两人写出几排数，每排三个，最大的在中间，然后对玩。记下先手总数减去后手总数的差。
plan-14-pairs-ask = 把这一排记作 a、b、c。你能预测结果吗？
plan-14-pairs-listen = 不管先拿哪一端，都是 a − b + c。所以这三枚就像一枚硬币，它可能是负数。
plan-14-teach = 合并
plan-14-teach-do = 逐步学习课程，每次合并都让学生先在纸上做。用开头那一排打败猫头鹰后就停下。
plan-14-teach-ask = 为什么合并一定会停止？我们证明了它能给出最佳走法吗？
plan-14-teach-listen = 每合并一次，这一排就少两个。我们只证明了三枚的情形；它在任何一排里都成立，这是一个定理，我们直接采用。
plan-14-end = 例证不是证明
plan-14-end-do = 打开课程。在一圈里，第一步可以拿任意一枚。每次揭晓答案前先投票，讲完 15 枚的那一圈就停下。
plan-14-end-ask = 在我们的几个小圈里，先手都赢了。为什么这不算证明？
plan-14-end-listen = 例子不能涵盖所有的圈，而一个反例就足以推翻结论。对偶数枚的圈，我们有推理，所以能够肯定。
plan-tenpenny-title = Tenpenny：什么时候能确定？
plan-tenpenny-aims = 有序地列出所有搭配。区分猜测和证明。从“不可能”出发推理，并说出何时证据已足够，可以停下。
plan-tenpenny-ready = 每两人：六枚同样的硬币、剪好的四色贴纸、胶水、一个杯子和一张记录表。最难的练习纸还需要一套五色十枚的硬币。
plan-tenpenny-game = 每枚硬币两面各一种颜色，搭配各不相同。藏起一枚，抛出其余的。一次翻一枚，用尽量少的次数证明少了哪一枚。
plan-tenpenny-start = 制作硬币
plan-tenpenny-start-do = 说出四种颜色，先问下面的问题，再发材料。然后两人贴好贴纸，检查每枚硬币都不相同。
plan-tenpenny-start-ask = 每枚硬币有两种不同的颜色。四种颜色能做出几枚？你怎么知道没有遗漏？
plan-tenpenny-start-listen = 六枚：带红色的三枚，带绿色的再添两枚，带蓝色的再添一枚。红绿和绿红是同一枚。每种颜色都在三枚硬币上。
plan-tenpenny-pairs = 是猜的，还是知道？
plan-tenpenny-pairs-do = 一人把一枚硬币藏在杯子下，抛出其余的。另一人一次翻一枚，在记录表上划掉，再把它移到一旁。说得出理由，才能说出藏的是哪一枚。然后交换角色。
plan-tenpenny-pairs-ask = 有人没翻完五枚就知道了吗？是确定的，还是碰巧的？
plan-tenpenny-pairs-listen = 用到正面颜色的理由，例如“最后一枚正面是红色，所以它不可能是蓝橙硬币”。说对了却没有理由，只是运气。
plan-tenpenny-teach = 什么时候停
plan-tenpenny-teach-do = 打开课程，点选前让全班表决“停”还是“继续”。把规则写下来：找出没翻过的硬币正面都没有的两种颜色，而且这两种颜色的硬币还没出现。然后把这些硬币画在黑板上。
plan-tenpenny-teach-ask = 我们没有翻看每一枚。为什么少的那枚不可能在它们中间？
plan-tenpenny-teach-listen = 不管哪面朝上，它都会露出两种颜色之一。没翻过的硬币都不是这样，翻过的里面也没有它，所以它不在桌上。
plan-tenpenny-sheets = 练习单
plan-tenpenny-sheets-do = 发下练习单，一起读第一题。让学生先在阶梯表里划掉翻过的硬币。设计题可以用自己的硬币试一试。
plan-tenpenny-sheets-ask = 没翻过的硬币正面没有哪些颜色？这些颜色的硬币出现过吗？
plan-tenpenny-sheets-listen = 两项都要检查。常见的错误是找到这样的两种颜色后，说出一枚已经见过的硬币。
plan-tenpenny-end = 不看也知道
plan-tenpenny-end-do = 把这些正面画在黑板上。两人用自己的硬币照着摆，并说出剩下的是哪一枚。
plan-tenpenny-end-ask = 这里值得翻一枚红色的硬币吗？
plan-tenpenny-end-listen = 不值得。带红色的三枚都已在桌上，翻它对找出藏起的那枚没有帮助。数一数就能少翻几次。

## Set work and results

class-title = 布置作业，查看结果
class-step-1 = 选择课程、谜题和对局。
class-step-2 = 发给学生。学生输入姓名，完成任务，再交回一个文件或一段代码。
class-step-3 = 把答卷导入这里，查看全班的情况。
class-new = 布置新作业
class-resume-draft = 继续编辑草稿
class-kept = 已布置的作业
class-untitled = 作业
class-task-count = { $count } 项任务
class-hand-in-count = { $count } 份答卷
class-hand-out = 分发
class-results = 结果
class-back = 返回
class-open = 打开答卷，或在别处布置的作业
class-open-note = 把学生的文件或发下去的网页拖到这里。
class-choose-files = 选择文件
class-paste = 也可以粘贴代码或链接。中间夹有其他文字也没关系。
class-read-pasted = 读取代码
class-limits = 每份作业最多 { $tasks } 项任务、{ $pupils } 名学生；每局最多 { $coins } 枚硬币，姓名最多 { $name } 个字符。
class-settings = 设置
class-work-title = 标题
class-coins = 硬币
class-coins-us = 美分
class-coins-uk = 英镑和便士
class-coins-euro = 欧元
class-coins-note = 对局会保留添加时所用的硬币。
class-language = 语言
class-language-own = 学生各自的语言
class-adding = 加法练习：学生自己算钱堆
class-hints = 允许使用提示
class-tasks = 任务
class-tasks-so-far =
    { $count ->
        [0] 请至少添加一项任务。
       *[other] 已有 { $count } 项任务，最多 { $most } 项。
    }
class-add-stages = 课程和关卡
class-add-stages-note = 一个谜题关卡会添加三项任务。每个学生拿到的硬币都一样。
class-no-room = 已选 { $count } 项任务，但只能再放 { $room } 项。
class-add-puzzles = 谜题
class-add-row = 一局两头取
class-add-tenpenny = 一局 Tenpenny
class-add-code = 用代码添加对局
class-add-code-note = 学生从当前局面接着玩。已结束的对局则从头开始。
class-add = 加入作业
class-puzzle-count = 题数
class-puzzle-first = 起始谜题编号
class-task-earlier = 上移任务 { $number }
class-task-remove = 移除任务 { $number }
class-task-lesson = 课程：{ $title }
class-task-tenpenny = { $count } 种颜色的 Tenpenny
class-task-numbered = { $number }. { $title }
class-finish = 分发作业
class-hand-out-title = 分发：{ $title }
class-as-link = 用链接
qr-work = 打开这份作业的二维码
qr-work-too-long = 这份作业太长，无法生成二维码。请用链接或网页，或者少布置几局。
class-projector = 放大显示，用于投影
class-as-page = 用文件
class-as-page-note = 通过共享文件夹或学校的平台，把这一个文件发给学生。用电脑上的浏览器就能打开，不需要联网。iPad 和手机请用链接。
class-not-hosted = 要使用链接和二维码，请把 Tuppence 放到学校网站上，再从那里打开。
class-as-code = 用代码
class-as-code-note = 已有 Tuppence 的学生可以按“{ $button }”，再粘贴这段代码。
class-work-code = 作业代码
class-try = 以学生身份试做
class-copy = 复制或修改这份作业
class-results-title = 结果：{ $title }
class-collect = 添加答卷
class-collect-note = 把所有学生的文件一起拖到这里。
class-collect-here = 添加在这台设备上完成的作业
class-done-apart = 如果学生在这台设备上用的是发下去的网页，他们的作业可能不会显示在这里：Firefox 等浏览器会把每个文件的数据分开保存。请打开那个网页，按“{ $screen }”，再按“{ $button }”。
class-arrived-one = 已收到 { $name } 的答卷。
class-arrived =
    { $count ->
        [0] 没有新增内容。
       *[other] 已添加 { $count } 份答卷。
    }
class-repeats = 有 { $count } 份来自已经交过的学生。每人只算最新的一份。
class-left-out = 未计入：{ $count }
class-left-out-clear = 清空这个列表
class-from-line = 粘贴文字的第 { $line } 行
class-from-text = 粘贴的文字
class-bad-link = 这个链接里的答卷未计入。
class-missing-title = 不在这个浏览器里的作业
class-missing = 这份作业是在别的浏览器里布置的，或已被删除。请导入它的网页、代码或任意一位学生的文件。
class-missing-waiting = 已收到答卷，但批改需要作业本身。请导入它的网页、代码或任意一位学生的文件。
class-no-such-hand-in = 这份答卷没有保存在这个浏览器里。
class-csv = 保存为电子表格（CSV）
class-mistakes = 最常见的错误
class-pupil-count = { $count } 名学生
class-grid = 每位学生的结果
class-grid-note = 点一项结果，可以查看学生的作答过程。“失误”指不如最佳走法的一步。
class-not-proof = 对局、加法和谜题是通过重放每位学生的走法和答案来批改的。代码不能防止作弊：学生可以重新开始，也可以从别处得到帮助。
class-pupil = 学生
class-done = 完成的任务
class-sums = 一次算对的加法
class-helped = 用了帮助的对局
class-out-of = { $part }/{ $all }
class-questions-right = 答对 { $part }/{ $all }
class-sums-right = 加法：{ $part }/{ $all }
class-weak-moves =
    { $count ->
        [0] 步步最佳
       *[other] { $count } 次失误
    }
class-help-hints = 提示
class-help-undo = 撤销
class-help-replayed = 重试
class-outcome-untouched = 未开始
class-outcome-begun = 未完成
class-outcome-finished = 已完成
class-outcome-right = 正确
class-outcome-wrong = 错误
class-outcome-won = 胜
class-outcome-short = 胜，未达目标
class-outcome-drew = 平
class-outcome-lost = 负
class-outcome-proven = 推理确定
class-outcome-lucky = 碰巧猜中
class-mistake-greedy = 拿较小的硬币更好，却拿了最大的。
class-mistake-weak-opening = 在不好的位置断开了一圈。
class-mistake-weak-end = 拿了较差的一端，而那枚硬币并不更大。
class-mistake-slow-turn = 翻的颜色不如另一种提供的信息多。
class-mistake-needless-turn = 已能确定少了哪一枚，却还在翻。
class-mistake-early-guess = 还不能确定就选了答案。
class-mistake-seen-coin = 选了已在桌上见过的硬币。
class-mistake-ruled-out = 选了数一数就能排除的硬币。
class-mistake-missed-suspect = 划掉了仍可能少了的硬币。
class-mistake-sum-low = 加法的答案偏小。
class-mistake-sum-high = 加法的答案偏大。
class-mistake-question = 课程中的问题第一次答错了。
class-attempt-title = { $name } · { $task }
class-you-is-pupil = 在下面的对局中，“你”指这位学生。
class-missed-sum = { $sum } 的第一次回答是 { $typed }。
class-delete-hand-in = 移除这位学生
class-delete-hand-in-warning = { $name } 的整份答卷将从结果中移除。
class-delete-work = 删除这份作业
class-delete-work-warning = 这份作业和它的所有答卷将从这个浏览器中删除，而且无法恢复。
class-csv-badge = 徽章
class-csv-sums = 已答加法题数
class-csv-questions-right = 一次答对的问题数
class-csv-questions = 已答问题数
class-csv-moves = 步数
class-csv-weak-moves = 失误次数
class-csv-help = 用过的帮助
class-csv-mistakes = 错误
work-welcome = 老师给你布置了 { $count } 项任务。
work-name = 你的姓名
work-start = 开始
work-earlier = 以前来过？
work-earlier-note = 点你的名字，就能接着做或交卷。
work-is-this-you = 这是你吗？
work-is-this-you-note = 已经有同名的同学开始做了。如果看到你的图案，就点它。
work-someone-new = 不是，我是另一位同学
work-save-all = 把所有人的答卷存成一个文件
work-progress = 已完成：{ $part }/{ $all }
work-task-done = 已完成
work-go-on = 去做任务 { $number }
work-tasks = 全部任务
work-next-task = 下一项任务
work-hand-in = 交卷
work-rename = 修改姓名
work-rename-note = 如果你是另一位同学，请关闭这里，再按“{ $button }”。
work-rename-save = 保存姓名
work-next-pupil = 下一位同学
work-not-me = 不是我
work-back-to = 回到你的作业：{ $title }
work-bad-link = 这里打不开作业。请再向老师要一次。
work-hand-in-title = 交卷：{ $name }
work-all-done = 你完成了所有任务。
work-some-done = 共 { $all } 项任务，已完成 { $part } 项。你可以现在交卷，以后还能再交。
work-hand-in-note = 老师会告诉你用哪种方式交。
work-show = 把这个给老师看
qr-hand-in = 你的答卷二维码
qr-hand-in-too-long = 你的答卷太长，无法生成二维码。请用文件或代码。
work-send = 或者发给老师
work-save = 保存为文件
work-code = 你的答卷代码
work-file-note = 这是来自 Tuppence 的答卷。要批改，请打开 Tuppence，进入“班级”，再把这个文件拖进去。
work-file-name = { $title } - { $name }
work-file-name-all = { $title } - 答卷
fault-name-empty = 请先输入你的姓名。
fault-class-text-long = 太长了。
fault-class-text-control = 请只写一行普通文字。
fault-class-size = 学生人数超过了一份作业的上限。这些答卷都没有添加。
fault-work-tasks = 任务数超过了一份作业的上限。
fault-work-task = 这不是课程、谜题或对局。
fault-work-coins = 这一局的硬币太多，不能用作作业。
fault-work-no-moves = 这一局由电脑来猜，学生会无事可做。
fault-work-language = 无法识别这种语言。
fault-work-none = 这里没有作业代码。
fault-work-damaged = 作业代码不完整或被改动过。
fault-work-version = 这份作业需要更新版本的 Tuppence。
fault-hand-in-none = 里面没有答卷。
fault-hand-in-damaged = 它的代码不完整或被改动过。请让学生重新提交。
fault-hand-in-version = 它需要更新版本的 Tuppence。
fault-hand-in-other-work = 它属于另一份作业。
fault-hand-in-answer = 没能把它加入你的答卷。请刷新页面。
