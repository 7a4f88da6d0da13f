### Modern Standard Arabic. Made by an AI model, and not checked by native speakers.
### Colours are nouns with the article, and no verb has a player's name for its subject, so nothing
### has to agree with them. Quotes, as in { "a − b + c" }, keep a sum or a code left to right.
### A message with no Arabic letter of its own starts with an unseen right-to-left mark (U+200F).

## The language itself

language-name = العربية
language-tag = ar
language-direction = rtl
language-menu = اللغة
language-unchecked = أعدّ هذه الترجمة نموذج ذكاء اصطناعي، ولم يراجعها ناطقون بالعربية.

## Colours

color-R = الأحمر
color-G = الأخضر
color-B = الأزرق
color-O = البرتقالي
color-Y = الأصفر
color-P = البنفسجي
color-W = الأبيض
mark-R = حم
mark-G = خ
mark-B = ز
mark-O = بر
mark-Y = ص
mark-P = بن
mark-W = بي
pair = ‏{ $first }–{ $second }

## Numbers, and joining things up

amount-us = { $count }¢
amount-uk = { $count }p
amount-euro = { $count }c
amount-large-us = { amount-us }
chance-certain = مؤكد
chance-odds = { $times } من { $of }
turns-whole =
    { $count ->
        [one] قلبة واحدة
        [two] قلبتان
        [few] { $count } قلبات
       *[other] { $count } قلبة
    }
turns-about =
    { $count ->
       *[other] { $about } قلبة ({ $exact })
    }
two-sentences = ‏{ $first } { $second }
two-phrases = ‏{ $first }. { $second }

## Every screen

product = Tuppence
tab-title = ‏{ $screen } · Tuppence
cannot-start = تعذّر تشغيل Tuppence هنا. على iPad أو الهاتف أو في المعاينة، افتحه من موقع ويب: اطلب الرابط من معلّمك. على الحاسوب، احفظ هذا الملف وافتحه في Safari 14.1 أو Chrome 88 أو Firefox 78 أو أحدث، مع السماح بتشغيل JavaScript و WebAssembly.
cannot-start-link = افتح هذا على الموقع
sections-row = الصف
sections-tenpenny = Tenpenny
sections-learn = تعلّم
sections-class = الفصل
sections-print = طباعة
dark-colors = ألوان داكنة
close = إغلاق
fewer = أقل
more = أكثر
working = جارٍ الحساب…
read-aloud = قراءة بصوت عالٍ
bad-address = لا يوجد شيء في هذا العنوان. تحقق منه، أو اختر من هنا.
storage-blocked = هذا المتصفح لا يحفظ عملك. سيضيع إذا أعدت تحميل الصفحة أو أغلقتها.
storage-full = لا مكان في هذا المتصفح لحفظ عملك. سيضيع إذا أعدت تحميل الصفحة أو أغلقتها.
storage-seen = فهمت
home-title = لعبتان صغيرتان بحفنة من العملات
home-row = خذ عملة من أحد الطرفين. هل تجمع الكومة الأغنى؟
home-tenpenny = عملة واحدة مفقودة. اعرفها بأقل عدد من القلبات.
home-play = العب
home-teachers = للمعلمين
home-teachers-note = كل شيء في هذا الملف الواحد. لا حسابات، ولا يُرسل شيء إلى أي مكان.
home-class = الواجبات والنتائج
home-plans = خطط الحصص
home-print = أوراق للطباعة
about-title = عن Tuppence
about-paragraphs-1 = تضم هذه الصفحة الواحدة اللعبتين والبرنامج الذي يحسب كل تلميح. لا ترسل شيئًا إلى أي مكان.
about-paragraphs-2 = لعبة «الصف» لغز من كتاب بيتر وينكلر { "Mathematical Puzzles: A Connoisseur’s Collection" }، وكانت يومًا تطبيقًا صغيرًا في موقع { "cut-the-knot.org" }.
about-paragraphs-3 = تعود لعبة Tenpenny إلى أوائل ثمانينيات القرن العشرين، ونُشرت في مجلة مايكل كيلر { "World Game Review" }. يصفها مخترعها بوب في صفحاته { "Game Ideas" }.
about-download = احفظ Tuppence ملفًا واحدًا للحاسوب
keeping-title = ما يُحفظ هنا
keeping-here = تُحفظ الألعاب والواجبات والأسماء والنتائج في هذا المتصفح فقط. لا يُرسل شيء إلى أي مكان.
keeping-nothing = هذا المتصفح لا يحفظ الجديد من الألعاب والواجبات والأسماء والنتائج. احفظ نسخة احتياطية قبل إغلاق الصفحة أو إعادة تحميلها.
keeping-apart-file = في Chrome تتشارك ملفات Tuppence كلها ما يُحفظ. وفي Firefox يحفظ كل ملف بياناته وحده، وكذلك كل صفحة توزّعها.
keeping-apart-site = الصفحة التي توزّعها ملفًا تحفظ بياناتها وحدها، وكذلك التطبيق على الشاشة الرئيسية لجهاز iPad.
keeping-not-lasting = قد يحذف هذا المتصفح نتائجك دون أن يسأل. يفعل Safari ذلك بعد سبعة أيام من استخدامه دون زيارة هذه الصفحة. احفظ نسخة احتياطية بعد التصحيح وقبل العطلة.
backup-save = احفظ نسخة احتياطية
backup-restore = استعد نسخة احتياطية
backup-name = نسخة احتياطية من Tuppence
backup-file-restored = أُضيف الملف { $file } إلى ما كان هنا.
backup-file-other = الملف { $file } ليس نسخة احتياطية من Tuppence. لم يتغيّر شيء.
backup-file-too-new = الملف { $file } يحتاج إلى إصدار أحدث من Tuppence. لم يتغيّر شيء.
backup-file-damaged = الملف { $file } ناقص أو تالف. لم يتغيّر شيء. جرّب نسخة أخرى منه.
erase-title = احذف كل ما حُفظ هنا
erase-warning = سيُحذف كل ما حُفظ هنا من ألعاب وتقدّم وواجبات وأسماء ونتائج وإعدادات. لا يمكن التراجع عن ذلك.
erase-elsewhere = افتح كلًّا منها واحذف هناك أيضًا.
erase-no = لا تحذف
erase-yes = احذف
about-notices = التراخيص

## Playing

play-undo = تراجع
play-redo = إعادة
play-hint-none = تلميح
play-hint-reason = أظهر الحركة
play-hint-move = أخفِ التلميح
play-values = القيم
play-new-game = لعبة جديدة
play-more = المزيد
play-again = العملات نفسها
play-options = خيارات
play-share = مشاركة
play-start = ابدأ اللعبة
play-play-another = العب مرة أخرى
play-friend = العب مع صديق
play-how-to-play = طريقة اللعب
play-helped = لُعبت مع { $kinds }.
play-help-hints = التلميحات
play-help-undo = التراجع
play-help-replayed = عملات سبق اللعب بها
recent-title = ألعابك
recent-others = ألعابك الأخرى
recent-all = كل ألعابك
recent-kept-here = تُحفظ في هذا المتصفح فقط. تبقى اللعبة غير المكتملة حتى تزيلها.
recent-none = ستظهر هنا الألعاب التي تلعبها.
recent-row = الصف
recent-row-against = الصف مع { $name }: { $coins }
recent-tenpenny = Tenpenny
recent-real-coins = لعبة Tenpenny بعملات حقيقية
recent-finished = انتهت
recent-moves =
    { $count ->
        [0] جاهزة للبدء
        [one] لم تكتمل، بعد حركة واحدة
        [two] لم تكتمل، بعد حركتين
        [few] لم تكتمل، بعد { $count } حركات
       *[other] لم تكتمل، بعد { $count } حركة
    }
recent-resumed = فتحت هذه اللعبة من قبل. ها هي كما تركتها.
recent-as-sent = افتح نسخة جديدة
recent-forget = أزل هذه اللعبة
recent-put-back = أعد هذه اللعبة
recent-cannot-open = تعذّر فتح هذه اللعبة
recent-elsewhere = ليست محفوظة في هذا المتصفح. لإرسال لعبة إلى أحد، اضغط «المزيد» ثم «مشاركة».
recent-too-new = تحتاج إلى إصدار أحدث من Tuppence. ما زالت محفوظة هنا.
recent-unreadable = رمزها تالف. ما زالت محفوظة هنا.
recent-code = رمزها
review-title = مراجعة
review-start = البدء
review-diamond = يشير المعيّن إلى حركة ضيّعت شيئًا.
review-perfect = لم تكن هناك حركة أفضل.
review-retry = جرّب هذه الحركة من جديد
share-title = شارك هذه اللعبة
share-what = وزّعها
share-from-now = كما هي الآن
share-from-start = من البداية
share-handing-back = أنا أسلّم لعبتي
share-owns-up = تظهر فيها المساعدة التي استُخدمت.
share-clean = لن تظهر تلميحاتك ولا تراجعاتك.
share-practice = مع تدريب الجمع (في رابط أو صفحة)
share-code = رمز اللعبة
share-link = الرابط
qr-game = رمز QR يفتح هذه اللعبة
qr-game-too-long = هذه اللعبة أطول من أن يسعها رمز QR. استخدم الرابط أو الرمز.
share-copy-code = انسخ الرمز
share-copy-link = انسخ الرابط
share-copied = تم النسخ.
share-copy-by-hand = رفض المتصفح النسخ. حدّد النص وانسخه بنفسك.
share-save = احفظها صفحةً مستقلة
share-enter = أدخل رمز لعبة
share-paste = الصق رمزًا أو رابطًا
share-open = افتح اللعبة
share-bad-link = هذا الرابط لا يفتح لعبة. ألعابك في أمان.
show-the-maths = أظهر الحساب
play-best-move = أفضل حركة

## Faults, and notes on typed coins

fault-record-unknown = هذا ليس رمز لعبة. يبدأ الرمز هكذا: «{ "tp1-" }» أو «{ "tp2-" }».
fault-record-damaged = جزء من الرمز ناقص أو تغيّر. انسخه مرة أخرى.
fault-record-version = يحتاج هذا الرمز إلى إصدار أحدث من Tuppence.
fault-coins-none = اكتب عملة واحدة على الأقل، مثل { "5 1 10 25" }. ابدأ السطر بعملة.
fault-coin-unknown = النص { $text } ليس عملة. تُكتب العملة هكذا: 5 أو { "−3" } أو 0.25.
fault-coin-plural = النص { $text } ليس عملة واحدة. اكتب كل عملة في موضعها، مثل { "10 10 10" }.
fault-coin-too-long = النص { $text } أطول من أن يكون عملة.
fault-coin-too-precise = في { $text } منازل عشرية كثيرة. قرّبه إلى ست منازل أو أقل.
fault-coin-count = عدد العملات في اللعبة من 1 إلى 100.
fault-coins-too-large = هذه العملات أكبر من أن تُجمع.
fault-ambiguous-number = يحتمل { $text } معنيين. اكتب 1500 للآلاف، أو 1.5 للعدد العشري، أو { "1, 500" } لعملتين.
fault-ambiguous-money = يخلط { $text } النقود بأعداد مجردة. اكتب وحدة لكل عملة ({ "$1 5c 10c" }) أو اتركها كلها بلا وحدة ({ "100 5 10" }).
fault-ambiguous-sign = قد يكون { $text } ربحًا أو خسارة. احذف القوسين، واكتب 5 أو { "−5" }.
fault-ambiguous-count = قد يكون العدد الأول هو عدد العملات. ضع العملات في سطر واحد.
fault-count-wrong = يبدو أن العدد الأول هو عدد العملات، لكنه لا يطابقها. احذفه.
fault-empty-field = تنقص عملة هنا. املأ الفراغ، أو احذف الفاصلة أو الفاصلة المنقوطة الزائدة.
fault-no-separator = ضع مسافة قبل { $text }.
fault-mixed-separators = ضع بين العملات فواصل أو فواصل منقوطة، لا النوعين معًا.
fault-mixed-decimals = كُتب { $text } بطريقة تخالف العملات قبله. اكتب كل عدد عشري بنقطة.
fault-mixed-currencies = المبلغ { $text } ليس من نوع نقود هذه اللعبة.
fault-brackets = اكتب قائمة واحدة من العملات، بين قوسين أو بلا أقواس.
fault-table = يبدو هذا جدولًا. الصق عمود العملات وحده.
fault-judges-counted = تبدو هذه ألعابًا عدة، ومع كل منها عدد عملاتها. الصق عملات لعبة واحدة فقط.
fault-judges-until-zero = يبدو أن كل سطر يبدأ بعدد العملات. الصق عملات لعبة واحدة دون عددها.
fault-not-text = هذا ليس نصًا عاديًا. جرّب أن تكتب العملات بنفسك.
fault-move-not-an-end = لا تُؤخذ إلا عملة في أحد الطرفين.
fault-coin-repeated = ستتطابق العملات { $coins }، ولا توجد عملتان متطابقتان.
fault-too-many-tops = يظهر { $colors } على العملات { $coins }، لكن المجموعة فيها عملات أقل تحمل { $colors }.
fault-faces-used-up = لن يبقى ما يكفي من العملات التي تحمل { $colors }. تحقق من هذه: { $coins }.
fault-color-not-in-game = لا يوجد { $colors } في لعبة بهذا العدد القليل من الألوان.
fault-never-dealt = الطريقة الأصعب لا ترتّب العملات هكذا أبدًا.
fault-no-memory = نفدت ذاكرة هذا الجهاز. جرّب ألوانًا أقل.
fault-engine-stopped = تعذّر تشغيل اللعبة. أعد تحميل الصفحة، أو جرّب متصفحًا أحدث.
quoted = ‏«{ $text }»
other-fault = تعذّر على Tuppence فعل ذلك ({ $code }).
place-line = السطر { $line }:
place-character = السطر { $line }، الحرف { $column }:
note-heading = تم تخطي عنوان.
note-comment = تم تخطي تعليق.
note-label = تم تخطي تسمية.
note-empty-fields = تم تخطي فواصل لا شيء بينها.
note-empty-cell = تم تخطي خلية فارغة.
note-maybe-judges-counted = قُرئ كل عدد على أنه عملة، وقد يكون بعضها عدد العملات.
note-maybe-judges-until-zero = قُرئ كل عدد على أنه عملة، وقد يكون بعضها عدد العملات.
note-count = قُرئ العدد الأول، { $text }، على أنه عدد العملات.
note-not-a-count = قُرئ العدد الأول، { $text }، على أنه عملة لا عدد العملات.
note-no-header = قُرئ { $text } على أنه عملة لا عنوان.
note-maybe-total = قُرئ { $text } على أنه عملة، وقد يكون مجموع العملات الأخرى.
note-maybe-spaced-thousands = قُرئت المسافات على أنها تفصل بين العملات. اكتب 1500 بدل { "1 500" } إن كانت عملة واحدة.
note-maybe-decimal-commas = قُرئت الفواصل على أنها تفصل بين العملات. اكتب 2.5 بدل { "2,5" } إن كانت عملة واحدة.
note-lines-joined = قُرئت الأسطر كلها صفًا واحدًا.
note-list-not-thousands = قُرئت الفواصل على أنها تفصل بين العملات، لا بين الآلاف.
note-leading-zeros = أُهملت الأصفار في أول العدد.
typed-coins =
    { $count ->
        [one] عملة واحدة: { $coins }
        [two] عملتان: { $coins }
        [few] { $count } عملات: { $coins }
       *[other] { $count } عملة: { $coins }
    }

## Row

row-rules-1 = ضع بعض العملات في صف. يتناوب لاعبان اللعب.
row-rules-2 = في دورك، خذ العملة التي في أحد الطرفين، وأضفها إلى كومتك.
row-rules-3 = عندما تنتهي العملات تفوز الكومة الأغنى. وإذا تساوت الكومتان فالنتيجة تعادل.
row-rules-4 = في الحلقة يأخذ اللاعب الأول أي عملة، فيبقى صف له طرفان.
coin-us-1 = بنس
coin-us-5 = نيكل
coin-us-10 = دايم
coin-us-25 = ربع
row-you = أنت
row-characters-you = الثعلب
row-characters-human = الدب
row-characters-perfect = البومة
row-characters-parity = الزيبرا
row-characters-greedy = الخنزير
row-characters-random = الضفدع
row-board =
    { $count ->
        [one] صف من عملة واحدة
        [two] صف من عملتين
        [few] صف من { $count } عملات
       *[other] صف من { $count } عملة
    }
row-board-loop =
    { $count ->
        [one] حلقة من عملة واحدة
        [two] حلقة من عملتين
        [few] حلقة من { $count } عملات
       *[other] حلقة من { $count } عملة
    }
row-coin = العملة { $place }: { $amount }
row-coin-named = العملة { $place }: { $amount } { $name }
row-coin-taken = العملة { $place }، أُخذت
row-pile-you = كومتك
row-pile = كومة { $name }
row-hidden-total = ؟
row-took-you =
    { $where ->
        [left] أخذتَ { $amount } من اليسار.
        [right] أخذتَ { $amount } من اليمين.
       *[place] أخذتَ { $amount } من الموضع { $place }.
    }
row-took =
    { $where ->
        [left] حركة { $name }: { $amount } من اليسار.
        [right] حركة { $name }: { $amount } من اليمين.
       *[place] حركة { $name }: { $amount } من الموضع { $place }.
    }
row-take =
    { $where ->
        [left] خذ { $amount } من اليسار.
        [right] خذ { $amount } من اليمين.
       *[place] خذ { $amount } من الموضع { $place }.
    }
row-card =
    { $where ->
        [left] اليسار: { $amount }
        [right] اليمين: { $amount }
       *[place] الموضع { $place }: { $amount }
    }
row-cost =
    { $where ->
        [left] كان أخذ { $amount } من اليسار أفضل، بفارق { $loss } في النهاية.
        [right] كان أخذ { $amount } من اليمين أفضل، بفارق { $loss } في النهاية.
       *[place] كان أخذ { $amount } من الموضع { $place } أفضل، بفارق { $loss } في النهاية.
    }
row-thinking = دور { $name }، لحظة تفكير…
row-turn-you = دورك: خذ عملة من أحد الطرفين.
row-turn = دور { $name }: خذ عملة من أحد الطرفين.
row-turn-any-you = دورك: خذ أي عملة.
row-turn-any = دور { $name }: خذ أي عملة.
row-value-in-full = العملة { $place }: { $margin }
row-values-key = مقدار تقدّمك (+) أو تأخرك (−) مع كل عملة، إذا لعب كلاكما بعدها بلا خطأ.
row-look-last = بقيت عملة واحدة فقط.
row-look-any = كل الاختيارات هنا سواء.
row-look-uncovers = انظر إلى ما سيكشفه كل طرف.
row-look-parity = اجمع عملة واترك عملة. أي الفريقين تريد؟
row-look-fusion = ادمج كل قمة مع جارتيها. أي الطرفين أعلى قيمة بعد ذلك؟
row-look-opening = قارن بين هاتين: ماذا تأخذ، وماذا تترك.
row-why-last = إنها الأخيرة.
row-why-any = أي اختيار آخر ينتهي بالنتيجة نفسها.
row-why-biggest = هذا الطرف أعلى قيمة، ولا يكشف ما هو أفضل منه.
row-why-uncovers = الطرف الآخر سيكشف { $amount } لمنافسك.
row-why-parity = بعدها تستطيع أن تأخذ عملة وتترك عملة حتى النهاية، ولا خطة تكسب أكثر.
row-why-fusion = بعد دمج القمم يكون هذا الطرف أعلى قيمة.
row-why-opening =
    { $way ->
        [ahead] في الصف الباقي لن يعوّض منافسك إلا { $by }.
        [behind] في الصف الباقي سيزيد تأخر منافسك بمقدار { $by }.
       *[level] في الصف الباقي لن يعوّض منافسك شيئًا.
    }
row-card-uncovers = تكشف
row-card-yours = لك
row-card-theirs = لمنافسك
row-card-fused = بعد الدمج يصبح الصف:
row-card-rest =
    { $way ->
        [ahead] ثم يعوّض منافسك { $by }.
        [behind] ثم يخسر منافسك { $by } أخرى.
       *[level] ثم لا يعوّض منافسك شيئًا.
    }
row-learn-fusion = تعلّم دمج العملات
row-and-more = …
row-maths = هكذا ينتهي كل اختيار، إذا لعب كلاكما بعده بلا خطأ.
row-is-best = الأفضل!
row-reply = أفضل رد لمنافسك هو { $amount }.
row-no-reply = إنها العملة الأخيرة.
row-ending =
    { $result ->
        [win] تفوز بفارق { $by }، والنتيجة { $mine } مقابل { $theirs }.
        [loss] تخسر بفارق { $by }، والنتيجة { $mine } مقابل { $theirs }.
       *[draw] تنتهي بالتعادل: { $mine } مقابل { $theirs }.
    }
row-ending-by =
    { $result ->
        [win] تفوز بفارق { $by }.
        [loss] تخسر بفارق { $by }.
       *[draw] تنتهي بالتعادل.
    }
row-draw = تعادل!
row-winner-you = فزت!
row-winner = الفوز من نصيب { $name }!
row-score = ‏{ $first }: { $firstTotal }، { $second }: { $secondTotal }.
row-chart-you = مقدار تقدّمك في النهاية بعد كل حركة، إذا لعب كلاكما بعدها بلا خطأ.
row-chart = مقدار تقدّم { $name } في النهاية بعد كل حركة، إذا لعب الاثنان بعدها بلا خطأ.
row-star = نجمة! كل حركاتك كانت الأفضل، ودون مساعدة.
row-goal-win = الهدف: أن تجمع مالًا أكثر.
row-goal-margin = الهدف: الفوز بفارق { $by }. الفردي والزوجي يعطي { $parity } فقط.
row-goal-draw = الهدف: الفوز بفارق { $by }. الفردي والزوجي يعطي التعادل فقط.
row-short-of-win = كان الفوز ممكنًا بهذه العملات. اضغط «مراجعة» لترى كيف.
row-short-of-margin = لكنك لم تبلغ الهدف. اضغط «مراجعة» لترى أين كان يمكنك كسب المزيد.
row-pig-exploit = كانت هذه أفضل حركة ضد الخنزير، لكنها ليست الأفضل ضد البومة.
row-pig-all = لا أحد يستطيع أن يكسب من الخنزير أكثر مما كسبت.
row-pig-most = يخطف الخنزير الطرف الأكبر دائمًا. لو خططت لذلك لجمعت { $mine } مقابل { $theirs } له.
path-all = كل المراحل
path-start = ابدأ: { $stage }
path-continue = تابع: { $stage }
path-stars = النجوم: { $part } من { $all }
path-note = اختر المراحل بأي ترتيب. لكل مرحلة علامة صح، أو نجمة إن أنهيتها دون خطأ ولا مساعدة.
path-won = (اجتزتها)
path-star = (اجتزتها بنجمة)
path-lesson = المرحلة { $number }: درس
path-puzzles = المرحلة { $number }: ثلاثة ألغاز
path-game = المرحلة { $number }: لعبة
path-solved = المحلول: { $part } من { $all }
path-puzzles-won = صارت ثلاثة! لتكسب نجمة، حلّ ثلاثة دون خطأ.
path-puzzles-star = نجمة! ثلاثة ألغاز دون خطأ.
path-more-puzzles = ثلاثة أخرى
path-stage-frog = اغلب الضفدع
path-stage-pig = اغلب الخنزير
path-stage-zebra = اغلب الزيبرا
path-stage-margin = أكبر فوز
path-stage-loop = حلقة البومة
path-stage-owl = ثمانية البومة
path-stage-short-rows = يسار أم يمين؟
path-stage-long-rows = صفوف أطول
path-stage-cuts = أين تقطع؟
path-stage-three = ثلاثة ألوان
path-stage-four = أربعة ألوان
path-stage-five = خمسة ألوان
path-stage-hardest = الطريقة الأصعب
path-stage-missing = أيها المفقودة؟
path-stage-suspects = جد المشتبه بها
path-stage-turns = أفضل قلبة
coins-yours = نقودك
row-options-title = لعبة صف جديدة
row-options-opponent = العب ضد
row-options-opponents-random = الضفدع
row-options-opponents-greedy = الخنزير
row-options-opponents-parity = الزيبرا
row-options-opponents-perfect = البومة
row-options-opponents-human = صديق
row-options-opponent-notes-random = يختار الضفدع عشوائيًا. بداية سهلة.
row-options-opponent-notes-greedy = الخنزير طمّاع، ويخطف العملة الأكبر دائمًا.
row-options-opponent-notes-parity = يعرف الزيبرا حيلة الفردي والزوجي: المواضع الفردية أو المواضع الزوجية.
row-options-opponent-notes-perfect = تلعب البومة بلا خطأ، ولا تفوّت فرصة.
row-options-opponent-notes-human = يتناوب شخصان هنا: الثعلب والدب.
row-options-source = العملات
row-options-sources-us = أمريكية
row-options-sources-uk = إسترليني
row-options-sources-euro = يورو
row-options-sources-numbers = أعداد
row-options-sources-own = عملاتي
row-options-own-coins = عملاتك، وبينها مسافات
row-options-count = العدد
row-options-shape = الشكل
row-options-shapes-row = صف
row-options-shapes-loop = حلقة
row-options-starter = الحركة الأولى
row-options-you-start = أنا أولًا
row-options-computer-starts = { $name } أولًا
row-options-practice = تدريب الجمع: أجمع كومتي بنفسي
adding-prompt = أضف العملة الجديدة. كم قيمة كومتك الآن؟
adding-spoken-on = كم يساوي { $before } زائد { $step }؟
adding-spoken-back = كم يساوي { $before } ناقص { $step }؟
adding-same-as = { $coin } تساوي { $small }.
adding-check = تحقق
adding-right = نعم، { $total }!
adding-low-on = محاولة جيدة. الجواب أكبر: ابدأ من { $before } وعُدّ { $step } إلى الأمام.
adding-low-back = محاولة جيدة. الجواب أكبر: ابدأ من { $before } وعُدّ { $step } إلى الخلف.
adding-high-on = محاولة جيدة. الجواب أصغر: ابدأ من { $before } وعُدّ { $step } إلى الأمام.
adding-high-back = محاولة جيدة. الجواب أصغر: ابدأ من { $before } وعُدّ { $step } إلى الخلف.
adding-unreadable = اكتب الجواب عددًا واحدًا.
adding-tell = هذه صعبة! مجموع { $before } و{ $coin } هو { $total }. اكتب { $total } لتكمل.

## Tenpenny. A turn is a "قلبة".

tenpenny-rules-1 = لكل عملة لونان مختلفان، على كل وجه لون. خمسة ألوان تعطي عشر عملات، ليس فيها عملتان متطابقتان.
tenpenny-rules-2 = تُخفى عملة واحدة. وتُرمى البقية أو يرتّبها صديق، فلا تظهر إلا وجوهها العلوية.
tenpenny-rules-3 = في كل قلبة تنظر تحت عملة واحدة. استخدم أقل عدد ممكن من القلبات.
tenpenny-rules-4 = سمِّ العملة المفقودة حين لا يبقى احتمال غيرها. التخمين بالحظ لا يُحتسب!
tenpenny-unknown = ؟
tenpenny-models-toss = الأرقام للعملات المرمية (نموذج «الرمي»)، حيث تتساوى احتمالات كل الترتيبات.
tenpenny-models-even = الأرقام لطريقة بوب (نموذج «التساوي»)، حيث يتساوى احتمال الفقد لكل عملة توافق الوجوه العلوية في البداية.
tenpenny-models-minimax = الأرقام للطريقة الأصعب (نموذج «مينيماكس»)، حيث تُرتَّب العملات لتؤخر حتى من يعرف كيف تُختار.
tenpenny-table =
    { $count ->
        [one] عملة واحدة على الطاولة
        [two] عملتان على الطاولة
        [few] { $count } عملات على الطاولة
       *[other] { $count } عملة على الطاولة
    }
tenpenny-coin-turned = العملة { $number }: { $top } فوق، و{ $under } تحت
tenpenny-faces = { $top } فوق، و{ $under } تحت
tenpenny-coin = العملة { $number }: { $top }، لم تُقلب
tenpenny-coin-blank = العملة { $number }: لم تُدخل بعد
tenpenny-turns-rounded =
    { $count ->
       *[other] { $about } قلبة
    }
tenpenny-coin-to-go = الباقي { $turns }
tenpenny-goal = الهدف: أثبت أي عملة مفقودة بقلبات قليلة.
tenpenny-begin = اقلب عملة لترى لونها الآخر.
tenpenny-found = العملة { $number }: { $top } فوق، و{ $under } تحت.
tenpenny-turns-so-far =
    { $count ->
        [zero] لا قلبات حتى الآن.
        [one] قلبة واحدة حتى الآن.
        [two] قلبتان حتى الآن.
        [few] { $count } قلبات حتى الآن.
       *[other] { $count } قلبة حتى الآن.
    }
tenpenny-thinking = الحاسوب يفكر…
tenpenny-notes = ملاحظاتك
tenpenny-notes-help = هذه هي المجموعة كاملة. اضغط على عملة لتشطبها.
tenpenny-auto-mark = اشطب عني (تلميح)
tenpenny-cell =
    { $mark ->
        [seen] { $pair }، شوهدت
        [crossed] { $pair }، مشطوبة
        [ruledOut] { $pair }، مستبعدة
        [missing] { $pair }، العملة المفقودة
       *[open] { $pair }
    }
tenpenny-name = سمِّ العملة المفقودة
tenpenny-which-missing = أي عملة هي المفقودة؟
tenpenny-naming-ends = تسمية عملة تنهي اللعبة.
tenpenny-no-more-turns = لا حاجة إلى قلبات أخرى.
tenpenny-values-key = كل عدد هو متوسط القلبات الباقية إذا قلبت تلك العملة الآن. الأقل أفضل.
tenpenny-headline-proven =
    { $count ->
        [0] أثبتّها بنظرة واحدة!
        [one] أثبتّها بقلبة واحدة!
        [two] أثبتّها بقلبتين!
        [few] أثبتّها في { $count } قلبات!
       *[other] أثبتّها في { $count } قلبة!
    }
tenpenny-headline-computer =
    { $count ->
        [0] أثبتها الحاسوب بنظرة واحدة
        [one] أثبتها الحاسوب بقلبة واحدة
        [two] أثبتها الحاسوب بقلبتين
        [few] أثبتها الحاسوب في { $count } قلبات
       *[other] أثبتها الحاسوب في { $count } قلبة
    }
tenpenny-headline-lucky = تخمين بالحظ!
tenpenny-headline-wrong = إجابة غير صحيحة
tenpenny-verdict-proven = العملة المفقودة هي { $missing }، ولا يمكن أن تكون غيرها.
tenpenny-verdict-lucky = العملة المفقودة هي { $missing }، لكن كان يمكن أن تكون غيرها، فلا تُحتسب النتيجة.
tenpenny-verdict-wrong = العملة المفقودة هي { $missing }، وليست { $guess }.
tenpenny-par = مع هذه الوجوه العلوية، متوسط أفضل لعب هو { $turns }.
tenpenny-all-best = لم تكن هناك قلبة أفضل.
tenpenny-unkind = كل قلبة كانت الأفضل، لكن الحظ لم يحالفك.
tenpenny-star = نجمة! أفضل القلبات وإثبات، دون مساعدة.
tenpenny-weak-turns = عدد القلبات التي كان يمكن تحسينها: { $count }. اضغط «مراجعة» لتراها.
tenpenny-named = سمّيت { $pair }.
tenpenny-computer-named = سمّى الحاسوب { $pair }.
tenpenny-too-early = كان ذلك مبكرًا: عدد العملات التي بقيت ممكنة { $count }.
tenpenny-mixture = ينوّع الحاسوب قلباته عمدًا، كي لا يخدعه أي ترتيب.
tenpenny-mixed-turn = جزء من خطة الحاسوب الآمنة.
tenpenny-chart = عدد القلبات المتوقع للعبة كلها، بعد كل قلبة. والحظ يغيّره أيضًا.
tenpenny-cost = كانت العملة { $number } ({ $color }) أفضل، والفارق في المتوسط { $turns }.
tenpenny-cost-tiny = كانت العملة { $number } ({ $color }) أفضل بفارق ضئيل جدًا.
tenpenny-cost-exact = كلفة قلب العملة { $number } في المتوسط { $turns }.
tenpenny-needless = كانت العملة المفقودة مؤكدة، فضاعت قلبة كاملة.
tenpenny-options-title = لعبة Tenpenny جديدة
tenpenny-options-dealer = ترتيب العملات
tenpenny-options-dealers-toss = رمية
tenpenny-options-dealers-even = طريقة بوب
tenpenny-options-dealers-minimax = الطريقة الأصعب
tenpenny-options-dealers-human = أنا
tenpenny-options-dealer-notes-toss = تُخلط العملات ثم تُرمى.
tenpenny-options-dealer-notes-even = كما طلب المخترع بوب: لكل عملة قد تكون مفقودة الفرصة نفسها.
tenpenny-options-dealer-notes-minimax = يرتّب الحاسوب خمسة ألوان بأصعب طريقة ممكنة.
tenpenny-options-dealer-notes-human = تخفي عملة وتختار الوجوه العلوية، بينما ينظر المخمّن بعيدًا.
tenpenny-options-colors = الألوان
tenpenny-options-guesser = من يخمّن
tenpenny-options-me = أنا
tenpenny-options-friend = صديق
tenpenny-options-computer = الحاسوب
tenpenny-options-build = رتّبها
tenpenny-builder-resume = أكمل ترتيبك
tenpenny-builder-title = لا تسترق النظر أيها المخمّن!
tenpenny-builder-hide = اختر العملة التي ستخفيها.
tenpenny-builder-flip = أُخفيت عملة { $pair }. اضغط على عملة لتقلبها؛ البقعة الصغيرة هي وجهها السفلي. ستُخلط مواضع العملات.
tenpenny-builder-layout = ترتيبك
tenpenny-builder-coin = اقلب: { $top } فوق، و{ $under } تحت
tenpenny-builder-hide-another = أخفِ غيرها
tenpenny-builder-ready = جاهز
real-coins-title = لعبة Tenpenny بعملات حقيقية
real-coins-invitation = تلعب بعملات حقيقية؟ تابعها هنا
real-coins-begin = أخفِ عملة حقيقية، وصُفّ البقية. ما اللون العلوي للعملة 1؟
real-coins-top = ما اللون العلوي لعملتك الحقيقية رقم { $number }؟
real-coins-check = هل هذه هي الوجوه العلوية عندك؟ اضغط على عملة لتغيّرها.
real-coins-start = ابدأ
real-coins-change-tops = غيّر الوجوه العلوية
real-coins-next-top = الوجه العلوي للعملة التالية
real-coins-take-back = تراجع عن واحدة
real-coins-impossible = هذه الوجوه العلوية غير ممكنة.
real-coins-cannot-hide = لا يمكن أن يكون في العملة { $number } { $top } فوق و{ $under } تحت.
real-coins-turn-suggested = اقلب عملة يظهر عليها { $colors }، ثم اضغط عليها هنا.
real-coins-turn = اقلب عملة حقيقية، ثم اضغط عليها هنا.
real-coins-under = ماذا تحت العملة { $number }؟
real-coins-not-turned = لم أقلبها
real-coins-correct = هل أخطأت؟ اضغط على عملة مقلوبة لتصحّحها.
real-coins-turns-kept = تبقى الألوان التي وجدتها في الأسفل ما دامت مناسبة.
real-coins-dropped = بعض ما أدخلته لم يعد مناسبًا. انظر مرة أخرى تحت: { $coins }.

## Tenpenny's picture and hints. A colour's count is its "فرق".

picture-unseen = عملة لم تُشاهد
picture-suspect = مشتبه بها: قد تكون المفقودة
picture-crossed = مشطوبة
picture-dot = عملة لم تُقلب
picture-lines = الخطوط: { $pairs }
picture-dots = النقاط: { $colors }
picture-count = ‏{ $color }: { $sum }
suspects-draw = ارسم الألوان في دائرة. ارسم خطًا لكل عملة لم تشاهدها، ونقطة بجانب لون كل عملة لم تُقلب.
suspects-cross-off = إذا تساوى عدد نقاط لون وعدد خطوطه فاشطب خطوطه، ثم عُدّ من جديد. الخطوط الباقية هي العملات المشتبه بها.
suspects-proven = إذا وصل خط بين لونين بلا نقاط فهو العملة المفقودة.
rule-count = خذ كل لون بقيت له خطوط ونقاط. فرقه هو عدد خطوطه ناقص عدد نقاطه.
rule-line-1 = اقلب اللون صاحب أكبر فرق.
rule-line-2 = إذا تعادلت ألوان فاختر منها لونًا له خط إلى لون بلا نقاط.
rule-line-3 = إذا بقي تعادل فاختر الأقل نقاطًا. وبعد ذلك اختر ما شئت.
tenpenny-draw = ارسم المشتبه بها (تلميح)
tenpenny-draw-given = ارسم المشتبه بها
tenpenny-hint-reason = ماذا تعرف حتى الآن؟
tenpenny-hint-proven = تستطيع أن تعرفها الآن!
tenpenny-hint-look-for = ابحث عن خط بين لونين بلا نقاط.
tenpenny-hint-look-plainly = ابحث عن لونين لا يظهران على أي عملة لم تُقلب، ولم نجد عملتهما.
tenpenny-hint-quickest = لا يمكنك التأكد بعد. هذا في المتوسط أسرع طريق إلى الإثبات.
tenpenny-nothing-ruled-out = كل عملة لم تُشاهد قد تكون المفقودة، وعددها { $unseen }.
tenpenny-counted =
    { $count ->
        [one] يظهر { $colors } على عملة لم تُقلب، ومما لم يُشاهد عملة واحدة فقط تحمل { $colors }.
        [two] يظهر { $colors } على عملتين لم تُقلبا، ومما لم يُشاهد عملتان فقط تحملان { $colors }.
        [few] يظهر { $colors } على { $count } عملات لم تُقلب، ومما لم يُشاهد { $count } عملات فقط تحمل { $colors }.
       *[other] يظهر { $colors } على { $count } عملة لم تُقلب، ومما لم يُشاهد { $count } عملة فقط تحمل { $colors }.
    }
tenpenny-ruled-out = لا يمكن أن تحمل العملة المفقودة { $colors }.
tenpenny-proof = لا يظهر { $colors } على أي عملة لم تُقلب، ولم نجد عملة { $pair }. إذن المفقودة هي { $pair }.
tenpenny-why-on-table = إذن لا بد أن عملة { $pair } على الطاولة.
tenpenny-why-only-one = المخفية عملة واحدة فقط، إذن لا بد أن عملة { $pair } على الطاولة.
tenpenny-why-seen = عملة { $pair } على الطاولة: إنها العملة { $number }.
tenpenny-why-suspect = قد تكون المفقودة { $pair }، وقد تكون غيرها.
tenpenny-turn = اقلب عملة يظهر عليها { $colors }
tenpenny-because-only = لا لون آخر يستحق القلب.
tenpenny-because-count = ليس لأي لون فرق أكبر (الخطوط ناقص النقاط).
tenpenny-because-tie = يتعادل { $tied } في كل شيء، فاختر ما شئت.
tenpenny-because-unshown = يتعادل { $tied } في الفرق، فاختر لونًا له خط إلى لون بلا نقاط.
tenpenny-because-line = يصل خط بين { $color } وبين { $bare } الذي لا نقاط له.
tenpenny-because-fewest = يتعادل { $tied }، فاختر الأقل نقاطًا.
tenpenny-because-exception = تسمح القاعدة المعتادة بقلب { $colors }، لكن ذلك هنا أبطأ في المتوسط.
tenpenny-turns-to-go = الباقي في المتوسط { $turns }.
tenpenny-outcome-known = { $color }: { $chance }، وعندها تعرف
tenpenny-outcome = { $color }: { $chance }، ثم يبقى { $more }

## Row's lessons

learn-title = تعلّم الحيل
learn-step = الخطوة { $step } من { $steps }
learn-back = السابق
learn-next = التالي
learn-finish = إنهاء
learn-again = ابدأ من جديد
learn-ticked = هذا الدرس مكتمل.
learn-lesson-again = امسحه وابدأ من جديد
learn-owed = لتنهي الدرس، أجب عن سؤال الخطوة { $step }.
learn-owed-row = لتنهي الدرس، اهزم البومة في الخطوة { $step }. حاول كما تشاء من المرات.
learn-owed-tenpenny = لتنهي الدرس، أثبت أي عملة مفقودة في الخطوة { $step }. حاول كما تشاء من المرات.
learn-missed-row = ليس هذه المرة. لكنك تستطيع هزيمة البومة بهذه العملات!
learn-missed-tenpenny = لم تثبتها بعد. لا تسمِّ عملة إلا حين تتأكد.
learn-try-again = حاول مجددًا
learn-go-to-step = اذهب إلى الخطوة { $step }
learn-right = نعم، أحسنت!
learn-wrong = ليس تمامًا. إليك السبب.
learn-yes-or-no-yes = نعم
learn-yes-or-no-no = لا
lesson-which-first = أنت تبدأ. أي عملة ستأخذ؟
lesson-greedy-title = فخ الطمع
lesson-greedy-ask = يخطف الخنزير الطرف الأكبر دائمًا. يبدو هذا معقولًا، فهل هو كذلك؟
lesson-greedy-moral = كل عملة تأخذها تكشف أخرى. قبل أن تمدّ يدك، انظر إلى ما وراءها.
lesson-greedy-play = العبها الآن ضد البومة. هل تستطيع الحصول على { $big }؟
lesson-parity-title = حيلة الفردي والزوجي
lesson-parity-ask = قسّم الصف إلى فريقين: المواضع الفردية (المربعات) والمواضع الزوجية (الدوائر). احسب مجموع كل فريق.
lesson-parity-question = أي الفريقين أكبر قيمة؟
lesson-parity-teams-odd = المواضع الفردية
lesson-parity-teams-even = المواضع الزوجية
lesson-parity-teams-neither = متساويان
lesson-parity-sums = مجموع المواضع الفردية { $odd }، ومجموع الزوجية { $even }. وإليك الحيلة: إذا بدأت أنت، تستطيع أن تأخذ أي الفريقين كاملًا.
lesson-parity-ask-why = تريد المواضع الزوجية، فتأخذ العملة التي على اليمين. انظر الآن إلى الطرفين.
lesson-parity-why-question = هل يستطيع منافسك أن يأخذ موضعًا زوجيًا؟
lesson-parity-why = الطرفان فرديان. أيًّا منهما أخذ منافسك كشف لك موضعًا زوجيًا، ثم يعود الطرفان فرديين. فإذا كان عدد العملات زوجيًا استطاع اللاعب الأول دائمًا ألا يخسر.
lesson-parity-play = جرّبها مع البومة. خذ موضعًا زوجيًا كل مرة، ولن توقفك حتى البومة.
lesson-beating-parity-title = أفضل من الفردي والزوجي
lesson-beating-parity-ask = حيلة الفردي والزوجي آمنة، وهي تقول هنا: خذ المواضع الزوجية. لكن الآمن ليس الأفضل دائمًا.
lesson-beating-parity-question = تفوز المواضع الزوجية بفارق { $by }. هل تضمن الفوز بفارق أكبر؟
lesson-beating-parity-moral = تستطيع الفوز بفارق { $by }. كلما جاء دورك احسب مجموع الفريقين من جديد. فإذا صار الفريق الآخر أغنى فانتقل إليه!
lesson-beating-parity-play = خذ { $big } من اليمين. وبعد حركة البومة، احسب مجموع الفريقين من جديد وخذ من الأغنى.
lesson-beating-parity-equal = الفريقان هنا متساويان، فلا تعطي حيلة الفردي والزوجي إلا التعادل. لتفوز، خذ { $big } من اليمين، واحسب مجموع الفريقين من جديد في كل دور.
lesson-odd-rows-title = الصفوف الفردية
lesson-odd-rows-ask = إذا كان عدد العملات فرديًا أخذ اللاعب الأول عملة زائدة. تبدو هذه ميزة.
lesson-who-wins = إذا لعب الاثنان بلا خطأ، فمن يفوز؟
lesson-who-wins-win = اللاعب الأول
lesson-who-wins-loss = اللاعب الثاني
lesson-who-wins-draw = تعادل
lesson-odd-rows-moral = يأخذ اللاعب الأول { $first } ويأخذ الثاني { $second }. بعد حركة واحدة يبقى صف زوجي، فتصير حيلة الفردي والزوجي بيد اللاعب الثاني. الصف الفردي قد يفوز فيه أي منهما.
lesson-odd-rows-play = عملات جديدة، والبومة تبدأ هذه المرة. استخدم حيلة الفردي والزوجي مع العملات الأربع الباقية.
lesson-loops-title = الحلقات
lesson-loops-ask = ليس للحلقة طرفان، فيجوز أخذ أي عملة في الحركة الأولى. ثم تصير جارتاها الطرفين.
lesson-loops-moral = عملة { $big } مغرية، لكنها تعطي منافسك عملة { $big } الأخرى ومعها { $ten }. قد يكون مكان قطع الحلقة أهم من العملة التي تأخذها.
lesson-loops-play = اقطع الحلقة، وأكمل اللعب ضد البومة.
fusion-pad = العملات التي ستدمجها
fusion-piece = القطعة { $place }: { $amount }
fusion-piece-peak = القطعة { $place }: { $amount }، قمة
fusion-undo = تراجع عن آخر دمج
fusion-tap = اضغط على قمة: لها جارتان، وليست أي منهما أعلى قيمة منها.
fusion-work-out = اليسرى ناقص القمة زائد اليمنى. كم الناتج؟
fusion-start = ليس تمامًا. ابدأ من { $at }.
fusion-count-down = انزل { $by }.
fusion-count-up = اصعد { $by }.
fusion-miss-end = الطرف لا يكون قمة أبدًا. ابحث بين الطرفين.
fusion-miss-low = هذه ليست قمة: إحدى جارتيها أعلى قيمة منها.
fusion-done = لم تبقَ قمم.
fusion-take =
    { $where ->
        [left] لم تبقَ قمم، والطرف الأيسر أعلى قيمة. في اللعبة، خذ العملة اليسرى.
        [right] لم تبقَ قمم، والطرف الأيمن أعلى قيمة. في اللعبة، خذ العملة اليمنى.
       *[place] لم تبقَ قمم. العملة { $place } في الطرف الأعلى قيمة، فخذها في اللعبة.
    }
fusion-take-either = لم تبقَ قمم، والطرفان متساويان في القيمة. في اللعبة، خذ أيهما شئت.
lesson-fusion-title = الدمج: سرّ البومة
lesson-fusion-ask-three = العملة الوسطى قمة: لها جارتان، وليست أي منهما أعلى قيمة منها. إذا أخذتَ جارة أخذت البومة القمة.
lesson-fusion-three-question = أنت تبدأ. كيف ستكون نتيجتك؟
lesson-fusion-ahead = متقدم بفارق { $by }
lesson-fusion-behind = متأخر بفارق { $by }
lesson-fusion-three = تأخذ أنت الجارتين، أي { $mine }، وتأخذ البومة { $theirs }. فالعملات الثلاث كأنها قطعة واحدة قيمتها { $piece }. والقطعة السالبة مثل فاتورة عليك دفعها.
lesson-fusion-ask-move = دمج القمة هو أن تجعلها مع جارتيها قطعة واحدة. وحين لا تبقى قمة، يدلّك الطرف الأعلى قيمة على أفضل حركة.
lesson-fusion-move-question = أي طرف ينبغي أن تأخذ؟
lesson-fusion-left = اليسار
lesson-fusion-right = اليمين
lesson-fusion-move =
    { $take ->
        [left] صار الطرف الأيسر { $left } والطرف الأيمن { $right }. الأيسر أعلى قيمة، فخذ العملة الحقيقية التي على اليسار. لقد كشف الدمج فخ الطمع!
       *[right] صار الطرف الأيسر { $left } والطرف الأيمن { $right }. الأيمن أعلى قيمة، فخذ العملة الحقيقية التي على اليمين. لقد كشف الدمج فخ الطمع!
    }
lesson-fusion-ask-margin = يخبرك الدمج أيضًا كيف تنتهي اللعبة. ابحث عن القمة بنفسك هذه المرة.
lesson-fusion-share-out = وزّع القطع بدءًا بالأعلى قيمة: واحدة لك، وواحدة للبومة، وهكذا.
lesson-fusion-margin-question = بأي فارق ستفوز؟
lesson-fusion-margin = هذه قطع، وليست الكومتين الحقيقيتين: الفارق وحده يبقى كما هو. العب بالعملات الحقيقية بلا خطأ، فتأخذ { $mine } وتأخذ البومة { $theirs }. وتفوز بالفارق نفسه: { $by }.
lesson-fusion-play = اهزم البومة الآن. قبل كل حركة، ادمج نسخة الصف في اللوح البنفسجي. يمكن دمج القطعة مرة أخرى، مثل العملة.
lesson-fusion-no-pad = اهزم البومة الآن. قبل كل حركة، ادمج العملات الباقية على ورقة.
lesson-fusion-alone = استخدم الآن ورقة، أو احسب ذهنيًا. تنجح هذه الطريقة مع كل صف، ومع العملات الحقيقية أيضًا.
lesson-fusion-method-1 = اكتب العملات الباقية.
lesson-fusion-method-2 = ادمج كل قمة: جارتها اليسرى ناقص القمة زائد جارتها اليمنى. تابع حتى لا تبقى قمم.
lesson-fusion-method-3 = خذ العملة الحقيقية من الطرف الأعلى قيمة، أو من أيهما إن تساويا. وفي دورك التالي ابدأ من جديد.
lesson-minus-pieces-title = قطع تحت الصفر
lesson-minus-pieces-ends = قد يكون الطرفان تحت الصفر. فكّر في فاتورتين: أن تدفع 2 خير من أن تدفع 7، إذن ⁦−2⁩ أعلى قيمة من ⁦−7⁩.
lesson-minus-pieces-again = قد تكون القطعة السالبة جارة لقمة. ادمجها مثل العملة، وتابع العدّ تحت الصفر: ناتج ⁦−2 − 5 + 1⁩ هو ⁦−6⁩.
lesson-minus-pieces-equal = تبقى العملة قمة إذا ساوتها جارتها في القيمة. وإذا وجدت قمتين فادمج أيهما شئت: النتيجة واحدة.
lesson-minus-pieces-play = تستطيع الآن دمج أي صف. اهزم البومة بثماني عملات، واستخدم اللوح البنفسجي قبل كل حركة.
lesson-odd-loops-title = هل تخسر البومة في حلقة؟
lesson-odd-loops-ask-even = يستطيع اللاعب الأول دائمًا ألا يخسر صفًا زوجيًا، لكنه قد يخسر صفًا فرديًا. فماذا عن الحلقات؟ هذه حلقة زوجية.
lesson-odd-loops-even-question = هل يستطيع اللاعب الأول دائمًا تجنب الخسارة في حلقة زوجية؟
lesson-odd-loops-even = حيلة الفردي والزوجي تنجح هنا أيضًا. مجموع المواضع الفردية { $odd }، ومجموع الزوجية { $even }. خذ أي عملة من الفريق الأغنى، فيكون الطرفان من الفريق الآخر.
lesson-odd-loops-ask-odd = في الصف يخسر اللاعب الأول بهذه العملات الخمس. أما في الحلقة فلك أن تختار مكان القطع.
lesson-odd-loops-cut = لتختبر مكان قطع، ادمج الصف الذي يبقى بعده. هذا هو الصف بعد أن تأخذ { $coin }.
lesson-odd-loops-cut-worth = يفوز منافسك في هذا الصف بفارق { $rest }. ومعك { $coin } من قبل، فتفوز بفارق { $by }.
lesson-odd-loops-ask-lost = فهل اللاعب الأول في أمان في كل حلقة؟ هذه حلقة من 15 عملة، وبعضها لا يساوي شيئًا.
lesson-odd-loops-lost = كل قطع يخسر! يأخذ اللاعب الأول { $first } فقط، ويأخذ الثاني { $second }. فالبدء آمن مع عدد زوجي من العملات، وليس آمنًا دائمًا مع عدد فردي.
lesson-odd-loops-least = لا يسوء الأمر أكثر من هذا أبدًا. في أي حلقة بلا عملات سالبة يستطيع اللاعب الأول أن يأخذ { "4/9" } النقود.
lesson-odd-loops-credit = خمّن بيتر وينكلر النسبة { "4/9" }، وبرهنها { "Cibulka, Kynčl, Mészáros, Stolař, Valtr" } عام 2008 ({ "arXiv 0812.4322" }).
lesson-odd-loops-play = البومة تبدأ، وحتى البومة يمكن حصرها في 4 من 9. استخدم اللوح البنفسجي لتجد حركاتك. وهو يحسب عنك هذه المرة.
lesson-odd-loops-alone = أخيرًا، تبدأ أنت في حلقة فردية يمكن الفوز بها. اختبر القطع قبل أن تقطع: ادمج الصف الذي سيبقى للبومة.

## Tenpenny's lessons

lesson-can-be-missing = هل يمكن أن يكون { $color } على أحد وجهي العملة المفقودة؟
lesson-color = { $color }
lesson-how-many-suspects = كم عملة مشتبهًا بها بقيت؟
lesson-suspects-left = اشطب خطوط { $colors }، فتبقى { $suspects } عملات مشتبه بها.
lesson-whole-set = المجموعة كلها. علامة الصح تعني أنك شاهدتها.
lesson-stop-title = متى تتوقف
lesson-stop-begin = لكل عملة لونان، على كل وجه لون. ثلاثة ألوان تعطي ثلاث عملات، إحداها مخفية. هدفك أن تثبت أيها هي. اضغط على عملة لتقلبها.
lesson-stop-left-over = شاهدت عملتين من الثلاث. إذن المفقودة هي عملة الأحمر–الأزرق: لقد أثبتّ ذلك!
lesson-stop-sooner = كلما قلّت قلباتك كان أفضل. هذه لعبة جديدة بعد قلبة واحدة فقط. العملة 2 لم تُقلب بعد.
lesson-stop-question = هل تستطيع الآن أن تتأكد أي عملة مفقودة؟
lesson-stop-sooner-moral = يظهر الأزرق على العملة 2، فلا يمكن أن تكون عملة الأحمر–الأخضر. والعملة 1 ليست هي أيضًا. إذن المفقودة هي الأحمر–الأخضر، ويمكنك التوقف الآن!
lesson-stop-rule = أربعة ألوان تعطي ست عملات، والحيلة نفسها تنجح. ابحث عن لونين لا يظهران على أي عملة لم تُقلب. فإذا لم تكن قد وجدت عملتهما فهي المفقودة.
lesson-stop-check = بعد كل قلبة، انظر إلى العملات التي لم تُقلب. تحتاج إلى لونين لا يظهران على أي منها.
lesson-stop-one-color = يظهر الأحمر والأخضر والبرتقالي على العملات التي لم تُقلب. لا يبقى إلا الأزرق، وأنت تحتاج إلى لونين. فاقلب عملة أخرى.
lesson-stop-check-again = حين تجد لونين كهذين، تحقق من أمر آخر: ألا تكون قد وجدت عملتهما من قبل.
lesson-stop-seen = لا يظهر الأزرق ولا البرتقالي على أي عملة لم تُقلب، لكن عملة الأزرق–البرتقالي هنا: إنها العملة 1. فاقلب عملة أخرى.
lesson-stop-play = العب الآن. اقلب العملات حتى تجد لونين لا يظهران على أي عملة لم تُقلب، ولم تجد عملتهما. ثم سمِّها. التخمين بالحظ لا يُحتسب!
lesson-example-title = لعبة المخترع
lesson-example-begin = خمسة ألوان تعطي عشر عملات، تسع منها على الطاولة. وجد مخترع اللعبة العملة المفقودة في خمس قلبات. تابع خطواته.
lesson-example-turn = اقلب العملة { $number }.
lesson-example-go-on = انتقل الآن إلى الخطوة التالية.
lesson-example-pause = توقف وعُدّ الوجوه الحمراء التي تراها. كل لون موجود على أربع عملات بالضبط.
lesson-example-reds = ثلاثة وجوه حمراء ظاهرة، وقد وجدت الرابع. الأربعة كلها على الطاولة، فلا حاجة إلى قلب العملات من 1 إلى 3.
lesson-example-resume = يترك المخترع العملات الحمراء، ويقلب ثلاث عملات أخرى.
lesson-example-end = بعد خمس قلبات يتوقف المخترع. ابحث عن لونين لا يظهران على أي عملة لم تُقلب، ولم نجد عملتهما.
lesson-example-play = أثبتها الآن بنفسك، بعملات هُزّت ثم رُميت. عُدّ كل لون وأنت تلعب، وترقّب لحظة التوقف.
lesson-counting-title = الاستبعاد بالعدّ
lesson-counting-ask = هذه لعبة صغيرة: أربعة ألوان وست عملات، إحداها مخفية. كل لون موجود على ثلاث عملات.
lesson-counting-moral = الوجوه الحمراء الثلاثة ظاهرة، فكل العملات الحمراء هنا. عرفت ذلك دون أي قلبة.
lesson-counting-picture = الرسم يسهّل العدّ. كل خط عملة لم تشاهدها. وكل نقطة عملة لم تُقلب، بجانب اللون الظاهر عليها. راقب ما تمحوه القلبة.
lesson-counting-used-up = كل نقطة هي في الحقيقة أحد الخطوط التي تلمس لونها. فإذا تساوى عدد نقاط لون وعدد خطوطه، فلا يمكن أن يكون أي من هذه الخطوط العملة المفقودة.
lesson-counting-which = أي لون عدد نقاطه يساوي عدد خطوطه؟
lesson-counting-suspects = اشطب خطوطه. الخطوط الباقية هي العملات المشتبه بها.
lesson-counting-again = بعد أن تشطب خطوط لون، عُدّ من جديد. فقد تتساوى الآن نقاط لون آخر وخطوطه.
lesson-counting-pairs = يبيّن الرسم أيضًا متى تتوقف. اللون الذي بلا نقاط لا يظهر على أي عملة لم تُقلب. ابحث عن خط بين لونين كهذين.
lesson-counting-play = اقلب العملات حتى تبقى عملة واحدة مشتبه بها، ثم سمِّها. اللون المشطوب لا يستحق القلب.
lesson-rule-title = أي عملة تقلب؟
lesson-rule-begin = حين تُرمى العملات، تخبرك قاعدة قصيرة أيّها تقلب. ابحث أولًا عن العملات المشتبه بها.
lesson-rule-what-count = كم فرق { $color }؟
lesson-rule-count-is = خطوطه ناقص نقاطه: { $sum }.
lesson-rule-first = للقاعدة ثلاثة أجزاء. الجزء 1: { $line }
lesson-rule-second = الجزء 2: { $line }
lesson-rule-third = الجزء 3: { $line }
lesson-rule-which = أي لون ينبغي أن تقلب؟
lesson-rule-decides = الجزء { $part } من القاعدة هو الذي يحسم.
lesson-rule-another = إليك مثالًا آخر.
lesson-rule-on-paper = مع العملات الحقيقية ترسم الرسم بنفسك. جرّب على ورقة: ابحث عن المشتبه بها، ثم طبّق القاعدة.
lesson-rule-find = ابحث عن المشتبه بها
lesson-rule-choose = اختر لونًا
lesson-rule-play = العب الآن لعبة كاملة بالقاعدة. مع خمسة ألوان وعملات مرمية، لن يتفوق عليك أحد في المتوسط!
lesson-rule-slip = إذا أخطأت بيّن لك التلميح السبب.
lesson-strategy-title = أفضل استراتيجية
lesson-strategy-question = أي لون ينبغي أن تقلب أولًا؟
lesson-strategy-options-common = الأكثر ظهورًا
lesson-strategy-options-rare = أحد الأقل ظهورًا
lesson-giveaways-title = حين ينكشف السر
lesson-giveaways-tops = «الوجوه العلوية» هي الألوان التي تظهر قبل قلب أي عملة.
lesson-giveaways-find = عُدّ الوجوه العلوية لكل لون بدءًا بالأكثر، فتحصل على «نمطها»: وهو هنا { $pattern }. ابحث عن لونين لا يظهران أبدًا.
lesson-constructor-title = أصعب ترتيب
lesson-constructor-question = أي نمط هو الأصعب؟
lesson-constructor-play = هل تستطيع مع ذلك أن تثبت أي عملة مفقودة؟

## The card

card-title = بطاقة النمط { $pattern }
card-among-shown = اختر من الألوان الظاهرة على عملة لم تُقلب.
card-among-suspects = اختر من الألوان الظاهرة على عملة لم تُقلب والموجودة على عملة مشتبه بها.
card-first-line = اقلب { $measure }.
card-next-line = عند التعادل، خذ { $measure }.
card-measure-seen = اللون الذي رأيته أقل من غيره، بعدّ كل الوجوه العلوية وكل وجه سفلي وجدته
card-measure-beneath = اللون الذي وجدته تحت العملات أقل من غيره
card-measure-fewest = اللون الظاهر على أقل عدد من العملات التي لم تُقلب
card-measure-most = اللون الظاهر على أكبر عدد من العملات التي لم تُقلب
card-measure-start = اللون الذي ظهر على أكبر عدد من العملات في البداية
card-measure-partners = اللون الذي يظهر شركاؤه مجتمعين على أكبر عدد من العملات التي لم تُقلب
card-measure-stranded = لونًا يشترك في عملة لم تشاهدها مع لون لا يظهر على أي عملة لم تُقلب، إن وُجد
card-free-tie = بعد ذلك اختر ما شئت.
card-tip = دوّن كل عملة تقلبها: وجهها ثم ظهرها.
card-suspects = العملة المشتبه بها هي التي ما زال ممكنًا أن تكون المفقودة.
card-partners = شركاء اللون هم الألوان في الأطراف الأخرى لخطوطه الباقية.
card-stop = قبل كل قلبة، انظر هل يمكنك التوقف. أي الألوان لم تبقَ له عملة لم تُقلب؟ إذا كوّن لونان منها عملة لم تشاهدها، فهي المفقودة.
card-exceptions = الاستثناءات مقدَّمة على هذه الأسطر.
card-exceptions-help = إذا كانت العملات التي قلبتها هي عملات أحد الإطارات بالضبط، بأي ترتيب، فاقلب اللون الذي يشير إليه السهم.
card-only-after = لا ينطبق أي منها قبل أن تقلب عملة { $pair }.
card-rename = يجوز أن يتبادل { $colors } الأسماء بأي شكل: بادل مثلًا بين { $one } و{ $other } في الإطار كله، ويبقى صحيحًا.
card-key = أظهرت { $top }، وأخفت { $under }
card-turned =
    { $count ->
        [0] القلبة الأولى
        [one] بعد قلبة واحدة
        [two] بعد قلبتين
        [few] بعد { $count } قلبات
       *[other] بعد { $count } قلبة
    }
card-expected = بطريقة بوب، يتساوى احتمال الفقد لكل عملة توافق هذه الوجوه. ومتوسط أفضل لعب حينئذ { $turns }.
card-clear-tops = امسح

card-show = اعرض البطاقة
card-because-first = تقول البطاقة: اقلب { $measure }.
card-because-next = يتعادل { $tied }، فخذ { $measure }.
card-because-exception = هذه العملات المقلوبة أحد استثناءات البطاقة.
card-because-strayed = خرجت قلبة سابقة عن البطاقة. وهي تسمح بقلب { $colors }، لكن ذلك هنا أبطأ في المتوسط.
card-count-seen = مرات رؤيته
card-count-beneath = مرات وجوده تحت
card-count-unturned = عملات لم تُقلب
card-count-start = الوجوه في البداية
card-count-partners = عملات الشركاء التي لم تُقلب
card-count-stranded = يشترك في عملة كهذه

## The inventor's questions

answers-title = أسئلة المخترع الثلاثة
answers-intro = اخترع بوب لعبة Tenpenny في أوائل ثمانينيات القرن العشرين، وترك ثلاثة أسئلة عنها. لكل سؤال جواب دقيق تستطيع استخدامه على الطاولة.
answers-part-1 = السؤال 1: أي خطة تحتاج إلى أقل عدد من القلبات؟
answers-part-tops = وماذا لو اختلفت الوجوه العلوية؟
answers-part-2 = السؤال 2: هل تكشف الوجوه العلوية وحدها العملة؟
answers-part-3 = السؤال 3: ما أصعب طريقة لترتيب العملات؟
answers-part-more = وماذا عن ألوان أكثر؟
answers-why = السبب
answers-exactly = القيم الدقيقة:
answers-print-card = اطبع هذه البطاقة
answers-play-even = العب بطريقة بوب
answers-play-minimax = العب ضد الطريقة الأصعب

answers-best = مع وجوه بوب، اقلب { $colors } ثم اتبع البطاقة أدناه: إذا رُتّبت العملات بطريقته فالمتوسط { $turns }، ولا خطة تحتاج إلى أقل.
answers-bobs-way = «طريقة بوب» هي ما طلب أن نفترضه: يتساوى احتمال الفقد لكل عملة توافق الوجوه العلوية. ونعدّ كذلك كل وضع ممكن لبقية العملات متساوي الاحتمال.
answers-lost-picture = ضاعت صورة الوجوه التي رافقت سؤاله الأول. ونأخذ هذه الوجوه لأن اللعبة التي يعرضها قبله مباشرة تبدأ بها.
answers-best-try = هذه عملات لعبة بوب. اقلب عملة عليها نجمة، وانظر إلى أين تقودك البطاقة.
answers-turn-back = أعدها كما كانت
answers-best-why = لتثبت أن عملة مفقودة، عليك قلب كل عملة يظهر عليها أحد لونيها. وكل لون تجده تحت عملة يستبعد عملة أخرى من ذلك اللون، فاللون الذي وجدته أقل من غيره مرشح جيد للعملة المفقودة. واللون الظاهر على عملات قليلة تفرغ منه سريعًا.
answers-best-exceptions = متوسط السطرين وحدهما { $alone }. جرّب حاسوب كل قلبة في كل وضع، والاستثناءات تصحح كل موضع يخطئ فيه السطران. ومعها يكون متوسط البطاقة { $turns }، كيفما حسمت التعادل.
answers-chances = كم قلبة ستحتاج؟
answers-chances-caption = الاحتمال الدقيق لكل عدد من القلبات بهذه البطاقة، مع ترتيب العملات بطريقة بوب وحسم التعادل بالقرعة.
answers-chances-deal = تحقق: العب { $deals } لعبة
answers-chances-dealt = الأشرطة الرفيعة هي { $deals } لعبة جديدة لُعبت بالبطاقة. كان متوسطها { $turns }.

answers-pattern = النمط هو عدد الوجوه العلوية من كل لون، بدءًا بالأكبر.
answers-other-tops = لكل نمط بطاقته. وإن أردت أن تحفظ شيئًا واحدًا فالزم سطرَي بطاقة بوب مهما كانت الوجوه: بطريقة بوب لا تزيد خسارتهما في المتوسط على { $loss }. ويُحسب كل نمط بقدر تكراره عند الرمي.
answers-patterns-caption = متوسط القلبات بأفضل لعب، والألوان التي تبدأ بها. تعدّ الأنماط من اليسار: الأحمر والأخضر والأزرق والبرتقالي والأصفر. لم نذكر الأنماط التي لا تحتاج إلى قلب. وجوه بوب هي 3-2-2-1-1 مع تبديل الأزرق والبرتقالي.
answers-patterns-head = النمط
answers-patterns-first = ، بدءًا من { $colors }
answers-tossed = الرمي ليس طريقة بوب تمامًا: فهو يرجّح فقد العملات التي تترك طرقًا أكثر للحصول على تلك الوجوه. وللعملات المرمية قاعدة من ثلاثة أسطر هي الأفضل لكل نمط. تجدها في درس «{ $lesson }» وفي بطاقة القواعد.
answers-own-tops = رتّب أي وجوه، واحصل على بطاقتها
answers-pick-pattern = ابدأ من نمط

answers-giveaways = نعم: حين لا يظهر لونان في أي مكان، فالعملة المكوّنة منهما هي المفقودة.
answers-giveaways-try = أي عملة مفقودة؟ اقلب المخفية لتتحقق.
answers-giveaways-hidden = اقلب العملة المخفية
answers-giveaways-proof = لو كانت تلك العملة على الطاولة لظهر أحد لونيها.
answers-giveaways-only = ولا يكشفها شيء آخر: إذا ظهر على عملة أحد لونَي المفقودة، أمكن أن تتبادلا المكان دون أن تتغير الوجوه العلوية.
answers-giveaways-chance = فهذه هي الأنماط الوحيدة، أيًا كانت الألوان. واحتمالها مع العملات المرمية { $chance }.

answers-hardest = أظهر النمط { $pattern }، ودع الحظ يختار ما تحته: بالطريقة الأصعب يحتاج حتى أمهر مخمّن إلى { $turns } في المتوسط.
answers-die = حجر نرد يكاد يكفي. ارمِه سرًا، وخذ الترتيب الذي يحمل رقمه. بادل عشوائيًا بين أسماء الألوان الأربعة التي تظهر مرتين، واخلط أماكن العملات. ولتبديل الأسماء، هزّ أولًا العملات الأربع ذات الوجه الأصفر واسحبها دون أن تنظر: تحلّ ألوانها الأخرى بالترتيب محل الأحمر والأخضر والأزرق والبرتقالي.
answers-hardest-hide = أخفِ عملة { $pair }
answers-die-worth = أمام النرد، يحتاج المخمّن الذي يعرف طريقتك إلى { $turns } في المتوسط، والفرق عن الطريقة الأصعب { $loss } فقط. وبلا نرد، لا يكلفه أفضل ترتيب منفرد، مع الخلط نفسه، إلا { $single }.
answers-hardest-try = رُتّبت هذه العملات بالطريقة الأصعب. اقلبها حتى تثبت أيّها المفقودة.
answers-hardest-again = رتّبها من جديد
answers-mix = المزيج الدقيق
answers-mix-help = تسحب الطريقة الأصعب أحد هذه الترتيبات بحسب احتماله، ثم تخلط الأسماء والأماكن كما سبق.
answers-hardest-why = الترتيب الذي تستخدمه دائمًا يمكن تعلّمه، فلا بد أن تنوّع. وللمخمّن أن ينوّع أيضًا، ولديه مزيج من الخطط لا يكلفه معه أي ترتيب، من أي نمط، أكثر من { $turns } في المتوسط. أنت تستطيع فرض هذا العدد، وهو يستطيع منعك من الزيادة، فلا يقدر أحدكما على أفضل من ذلك.
answers-certificate = المزيجان مكتوبان في شهادة يفحصها برنامج مستقل بكسور دقيقة: يلعب مزيج المخمّن ضد كل ترتيب، ويجرّب كل خطة ضد مزيجك. يكتبها الأمر «tuppence tenpenny minimax» ويتحقق منها «tuppence tenpenny verify».

answers-more-help = تصلح اللعبة لأي عدد من الألوان، بعملة لكل لونين. المتوسط لأفضل لعب مع العملات المرمية. والعمود الأخير أقل عدد من القلبات لا تتجاوزه خطةٌ ما أبدًا، كيفما رُتّبت العملات. وهي غير الخطة الأفضل في المتوسط، التي قد تطول أكثر إن ساء الحظ.
answers-more-average = متوسط القلبات
answers-more-worst = يكفي دائمًا

## Puzzles

puzzles-levels-1 = سهل
puzzles-levels-2 = متوسط
puzzles-levels-3 = صعب
puzzles-kinds-suspects = المشتبه بها
puzzles-kinds-turn = أفضل قلبة
puzzles-title = لغز { $game } رقم { $number } · { $level }
puzzles-today = لغز اليوم
puzzles-question-row = أنت تبدأ، وعملة واحدة فقط تفوز. أيها؟
puzzles-question-tenpenny = عملة واحدة فقط يمكن أن تكون المفقودة. اخترها من المجموعة.
puzzles-question-suspects = أي العملات قد تكون المفقودة؟ اشطب الباقي.
puzzles-question-turn = رُميت هذه العملات. أي لون هو الأفضل للقلب الآن؟ اضغط على عملة.
puzzles-rule = ذكّرني بالقاعدة
puzzles-check = تحقّق
puzzles-suspects-are = العملات المشتبه بها هي { $pairs }.
puzzles-play-out = أكمل اللعب
puzzles-all = كل الألغاز
puzzles-next = اللغز التالي
puzzles-solved = محلول
puzzles-find = ألغاز بلا نهاية
puzzles-kind = النوع
puzzles-level = المستوى
puzzles-number = رقم اللغز
puzzles-any-number = أي رقم
puzzles-open = افتح
fault-puzzle-number = اكتب رقم اللغز، مثل 517.
typed-puzzle = الرقم { $number }
puzzles-bad-address = لا يوجد لغز في هذا العنوان. تحقق من النوع والمستوى والرقم.

## The sandbox

sandbox-title = الورشة
sandbox-open = اصنع صفك بنفسك
sandbox-add = أضف عملة
sandbox-change = غيّر العملة { $place } إلى:
sandbox-type = أو اكتب المبالغ
sandbox-add-typed = أضف
sandbox-change-typed = غيّر العملة { $place }
sandbox-move-back = أرجع العملة موضعًا واحدًا
sandbox-move-on = قدّم العملة موضعًا واحدًا
sandbox-remove = أزل العملة
sandbox-clear = امسح
sandbox-share = شارك هذه العملات
sandbox-how = اسحب عملة لتنقلها. واضغط عليها لتغيّرها أو تزيلها.
sandbox-keys = في لوحة المفاتيح: Enter يختار عملة، و Shift مع ← أو → ينقلها، و Delete يزيلها.
sandbox-play-first = العب مع البومة
sandbox-play-second = دع البومة تبدأ
sandbox-challenges = تحديات
sandbox-challenge-second-wins = اصنع صفًا يفوز فيه اللاعب الثاني.
sandbox-challenge-greedy-loses = اصنع صفًا يستطيع من يبدأ أن يفوز فيه، لكن الخنزير يخسر إذا بدأ.
sandbox-challenge-equal-parity = اصنع صفًا تتساوى فيه قيمة المواضع الفردية والزوجية، ومع ذلك يفوز اللاعب الأول.
sandbox-challenge-small-opening = اصنع حلقة يكون أخذ أكبر عملة فيها خطأ.
sandbox-challenge-lost-loop = صعب جدًا: اصنع حلقة يخسر فيها اللاعب الأول.
sandbox-empty = الطاولة فارغة. أضف عملة.
sandbox-result =
    { $result ->
        [win] باللعب بلا خطأ، يفوز اللاعب الأول بفارق { $by }.
        [loss] باللعب بلا خطأ، يفوز اللاعب الثاني بفارق { $by }.
       *[draw] باللعب بلا خطأ، النتيجة تعادل.
    }
sandbox-solved = نجحت!
sandbox-needs-row = يحتاج هذا التحدي إلى صف، لا حلقة.
sandbox-needs-loop = يحتاج هذا التحدي إلى حلقة، لا صف.
sandbox-negative-coin = لا يجوز في التحدي أن تقلّ عملة عن الصفر.
sandbox-odd-count = يحتاج هذا التحدي إلى عدد زوجي من العملات.
sandbox-sums-differ = ليس بعد: مجموع المواضع الفردية { $odd }، ومجموع الزوجية { $even }.
sandbox-greedy-does-not-lose = ليس بعد: يخطف الخنزير الطرف الأكبر دائمًا، وهو هنا لا يخسر.
sandbox-largest-is-best = ليس بعد: ما زال أخذ أكبر عملة من أفضل الحركات.

## Things to print

print-title = أوراق للطباعة
print-kind = الورقة
print-kinds-labels = ملصقات العملات
print-kinds-rules = بطاقة القواعد
print-kinds-cards = بطاقات Tenpenny
print-kinds-grids = شبكات
print-kinds-puzzles = ألغاز
print-kinds-plan = أوراق عمل
print-first = رقم اللغز الأول
print-others = ألغاز أخرى
print-pages = الصفحات
print-pages-both = الكل
print-pages-sheet = الأسئلة
print-pages-key = الإجابات
print-print = اطبع
print-paper = كل ورقة تناسب مقاسي A4 و Letter. اطبع بنسبة { "100%" }، أي «الحجم الفعلي». أضف الورقة إلى المفضلة لتعود إليها.
print-again = لإعادة الطباعة: { $way }
print-name = الاسم
print-key-title = الإجابات: { $title }
print-labels-size = بمقاس هذه العملة
print-labels-title = اصنع لعبة Tenpenny بنفسك
print-labels-find =
    { $coins ->
        [few] أحضر { $coins } عملات من فئة { $coin }، وقصّ الملصقات.
       *[other] أحضر { $coins } عملة من فئة { $coin }، وقصّ الملصقات.
    }
print-labels-stick = كل إطار عملة واحدة. ألصق ملصقيه على وجهيها.
print-labels-check = تأكد أنه لا توجد عملتان متطابقتان. ثم أخفِ واحدة وارمِ البقية!
print-labels-pair = { $pair }
print-labels-ruler = عند الطباعة بنسبة { "100%" } يكون طول هذا الشريط 100 مم، وقطر كل ملصق { $diameter } مم.
print-rules-title = كيف تلعب، وكيف تفوز
print-rules-tenpenny = لعبة Tenpenny: أي عملة مرمية تقلب؟
print-rules-even = لسؤال المخترع نفسه، اطبع «{ $sheet }».
print-rules-toss = هذه القاعدة للعملات المرمية. مع ثلاثة ألوان إلى خمسة هي أفضل لعب تمامًا من القلبة الأولى، والمتوسط مع خمسة { $turns }.
print-rules-picture = الرسم
print-rules-row = الصف: الفوز بالدمج
print-rules-peak = للقمة جارتان، وليست أي منهما أعلى قيمة منها.
print-cards-title = لعبة Tenpenny: أفضل لعب على بطاقة
print-cards-help = ترتيب الوجوه لا يهم. إذا كان لوجوهك هذا النمط بألوان أخرى، فقابِل كل لون بلون هنا يظهر بالعدد نفسه.
print-cards-which = الوجوه العلوية
print-cards-bobs = وجوه بوب
print-cards-own = وجوه أخرى
print-cards-all = كل الأنماط

print-grids-title = شبكات Tenpenny
print-grids-help = اشطب كل عملة تجدها أو تستبعدها. آخر عملة تبقى هي المفقودة.
print-grids-game = اللعبة { $number }
print-grids-turns = القلبات
print-grids-missing = المفقودة
print-puzzles-title = ألغاز { $game } · { $level }
print-puzzles-number = اللغز { $number }
print-plan-title = ‏{ $plan } · { $tier }
print-help-row = يتناوب لاعبان أخذ عملة من أحد الطرفين. تفوز الكومة الأغنى. أنت تبدأ، ومنافسك لا يخطئ أبدًا.
print-help-loop = أنت تبدأ، فتأخذ أي عملة من الحلقة. ثم تتناوبان أخذ عملة من أحد الطرفين. تفوز الكومة الأغنى، ومنافسك لا يخطئ أبدًا.
print-help-puzzles = في كل لغز، ضع دائرة حول العملة الوحيدة التي تفوز إذا بدأت بها، واشرح السبب.
print-help-teams = المواضع الفردية (المربعات) فريق، والمواضع الزوجية (الدوائر) الفريق الآخر.
print-help-fusion = { print-rules-peak } ادمج الثلاث في قطعة واحدة: اجمع الجارتين واطرح القمة. حين لا تبقى قمة، خذ الطرف الأعلى قيمة. وزّع القطع بدءًا بالأعلى لتعرف من يفوز.
print-help-turned = العملة ذات اللونين قد قُلبت، والبقية لا يظهر إلا وجهها العلوي.
print-help-tenpenny = في درَج العملات كلها، ضع دائرة حول الوحيدة التي يمكن أن تكون المفقودة. اشرح كيف عرفت.
print-help-suspects = في درَج العملات كلها، اشطب ما يجب أن يكون على الطاولة، وضع دائرة حول كل عملة قد تكون المفقودة. اشرح كيف عددت.
print-help-turn = رُميت العملات. ضع دائرة حول أفضل لون تقلبه الآن. الخط عملة لم تُشاهد، والنقطة عملة لم تُقلب.
print-help-stop = يعرض الدرَج المجموعة كاملة، وإحدى عملاتها مخفية.
task-number = المهمة { $number }
task-your-own = من تصميمك
task-piles = احسب مجموع كل كومة. أيهما أكبر قيمة؟
task-first = ضع دائرة حول العملة التي ينبغي أن تأخذها أولًا. أكمل اللعب، واحسب مجموع كل كومة.
task-explain = أي طرف ينبغي أن تأخذ؟ اشرح ما المشكلة إذا أخذت الآخر.
task-winner = من يفوز في هذا الصف، وبأي فارق؟ اشرح كيف عرفت.
task-teams = احسب مجموع كل فريق. أي طرف تأخذ لتحصل على الفريق الأغنى؟
task-proof = أي الفريقين أغنى؟ اشرح لماذا لا يستطيع منافسك منعك من أخذه كاملًا.
task-beat = أخذ الفريق الأغنى يفوز بفارق { $by }. جد طريقة مضمونة للفوز بفارق أكبر، واشرحها.
task-peak = من يفوز، وبأي فارق؟ اشرح لماذا تتقدم بمقدار { "a − b + c" } في أي صف { "a, b, c" } أكبر عملاته b.
task-fuse = ادمج القمم. أي طرف ينبغي أن تأخذ، وكيف ستنتهي اللعبة؟
task-cut = في الحلقة تأخذ أي عملة في حركتك الأولى، فيبقى صف. جد أفضل عملة. اشرح لماذا الكبرى أسوأ منها.
task-design-trap = صمّم صفًا من { $count } عملات يخسر فيه الطرف الأكبر ويفوز الأصغر. جرّبه مع صديق.
task-design-second = صمّم صفًا من { $count } عملات يفوز فيه اللاعب الثاني. بيّن السبب.
task-design-evens = صمّم صفًا من { $count } عملات تكون مواضعه الزوجية أكبر قيمة. اهزم به صديقًا.
task-design-equal = صمّم صفًا من { $count } عملات تتساوى فيه قيمة المواضع الفردية والزوجية، ومع ذلك تفوز.
task-design-loop = صمّم حلقة من { $count } عملات يكون البدء بأكبرها خطأ.
task-stop = هل يمكنك التوقف عن القلب؟ إن أمكن فأي عملة هي المفقودة؟ اشرح كيف عرفت.
task-suspects = أي العملات قد تكون المفقودة؟ اشرح لماذا يجب أن تكون البقية على الطاولة.
task-design-stop = صمّم طاولة من { $count } عملات يمكنك التوقف فيها واثنتان لم تُقلبا. جرّبها مع صديق.
task-design-tops = صمّم طاولة من { $count } عملات تكشف وجوهها العلوية العملة المفقودة دون أي قلبة.
key-piles =
    { $richer ->
        [odd] الكومة اليسرى أكبر قيمة: { $odd } مقابل { $even }.
        [even] الكومة اليمنى أكبر قيمة: { $even } مقابل { $odd }.
       *[neither] قيمة كل كومة { $odd }.
    }
key-teams =
    { $richer ->
        [odd] مجموع المواضع الفردية { $odd }، والزوجية { $even }. ابدأ من اليسار، والزم المواضع الفردية.
        [even] مجموع المواضع الفردية { $odd }، والزوجية { $even }. ابدأ من اليمين، والزم المواضع الزوجية.
       *[neither] مجموع المواضع الفردية { $odd }، وكذلك الزوجية.
    }
key-proof = بعد حركتك يكون الطرفان من الفريق الآخر. وأيهما أُخذ كشف عملة من فريقك، وهكذا حتى النهاية.
key-beat = احسب مجموع الفريقين من جديد في كل دور، وانتقل إلى الآخر إذا صار أغنى.
key-peak = أي طرف أخذت، يأخذ منافسك الوسطى، وتأخذ أنت الطرف الآخر.
key-line = في أفضل لعب تؤخذ العملات بهذا الترتيب: { $coins }.
key-fused = الصف بعد الدمج، بدءًا بطرفه الأيسر: { $pieces }.
key-shared = بعد التوزيع:
key-other-end =
    { $where ->
        [left] من يبدأ بأخذ { $amount } من اليسار
       *[right] من يبدأ بأخذ { $amount } من اليمين
    } { $result ->
        [win] يفوز بفارق { $by } فقط.
        [loss] يخسر بفارق { $by }.
       *[draw] يتعادل.
    }
key-other-place =
    { $result ->
        [win] من يأخذ { $amount } من الموضع { $place } يفوز بفارق { $by } فقط.
        [loss] من يأخذ { $amount } من الموضع { $place } يخسر بفارق { $by }.
       *[draw] من يأخذ { $amount } من الموضع { $place } يتعادل.
    }
key-design = الإجابات كثيرة، وهذه إحداها.
key-design-check = للتحقق من غيرها، اذهب إلى تعلّم › { $sandbox }.
key-not-yet = ليس بعد.
key-design-tenpenny = للتحقق من إجابة أخرى، رتّبها بعملات حقيقية. يجب ألا يظهر أي من لوني العملة المخفية على عملة لم تُقلب.

## Lesson plans

plan-intro = كل خطة حصة واحدة، فيها أسئلة تطرحها، وأوراق عمل بثلاثة مستويات، وواجب.
plan-which = الحصة
plan-age = عمر { $age }
plan-for = لعمر { $age } تقريبًا · { $minutes } دقيقة
plan-minutes = الدقائق { $from }–{ $to }
plan-play = العب مع { $name }
plan-tier-support = دعم
plan-tier-core = أساسي
plan-tier-extension = إثراء
plan-aims = الأهداف
plan-ready = التحضير
plan-ready-screen = شاشة يراها الفصل، مع فتح رابط كل خطوة في علامة تبويب. اطبع هذه الخطة لنفسك، ففيها الإجابات.
plan-ready-sheets = ورقة دعم أو أساسي أو إثراء لكل تلميذ، والإجابات لك.
plan-ready-work = الواجب موزعًا مسبقًا، إن كانت مع التلاميذ أجهزة.
plan-game = يتناوب لاعبان أخذ عملة واحدة من أحد طرفي صف. وحين تنتهي العملات تفوز الكومة الأغنى.
plan-set-work = أنشئ الواجب
plan-ask = اسأل
plan-listen = الجواب المنتظر
plan-next = في يوم آخر
plan-sheets = أوراق العمل
plan-sheets-do = وزّع الأوراق، واقرؤوا المهمة الأولى معًا. من يتعثر يلعب الصف مع زميل. اطلب من التلاميذ قول كل شرح قبل كتابته.
plan-sheets-ask = إذا أخذت هذه، فماذا سيفعل منافسك؟
plan-sheets-listen = أفضل رد للمنافس، لا الرد الذي يتمناه التلميذ.
plan-work = عمل فردي
plan-work-do = يبدأ التلاميذ الواجب، ويكملونه لاحقًا عند الحاجة. تبيّن لك تسليماتهم في «الفصل» من يحتاج إلى مساعدة. وبلا أجهزة، يتبادل كل زميلين ما صمّماه ويجرّبانه.
plan-7-title = انظر قبل أن تأخذ
plan-7-aims = جمع العملات بالعدّ التصاعدي. التفكير في الحركة التالية. شرح الاختيار باستخدام «إذا» و«فإن».
plan-7-ready = ست عملات منوّعة لكل زميلين: حقيقية أو بلاستيكية أو ورقية.
plan-7-start = الفصل يلعب مع الضفدع
plan-7-start-do = اشرح القواعد، وافتح اللعبة. يصوّت الفصل في كل دور على اليسار أو اليمين، ويضيف كل عملة جديدة إلى كومته بصوت عالٍ.
plan-7-start-ask = كيف نضيف العملة الجديدة بسرعة؟
plan-7-start-listen = نبدأ من العدد الأكبر ونعدّ، بالعشرات والخمسات إن أمكن.
plan-7-pairs = اللعب مع زميل
plan-7-pairs-do = يخلط كل زميلين عملاتهما ويضعانها في صف ويلعبان. يجمع كل منهما كومته ويراجع كومة زميله. ثم يتبادلان البدء.
plan-7-pairs-ask = كيف تختار الطرف الذي تأخذه؟
plan-7-pairs-listen = سيقول أكثرهم: «آخذ الأكبر». اكتب ذلك قاعدةً للفصل، ولا تصححها الآن.
plan-7-teach = الوقوع في الفخ
plan-7-teach-do = افتح الدرس، ودع الفصل يصوّت قبل أن تضغط. اطلب من تلميذين تمثيل كل اختيار بالعملات. ثم اهزموا البومة معًا.
plan-7-teach-ask = كيف نغيّر قاعدتنا؟
plan-7-teach-listen = ننظر أولًا إلى العملة التي وراءها: «إذا أخذتُ هذه فإنك تستطيع أخذ تلك».
plan-7-end = عرض الفخاخ
plan-7-end-do = ارسم على السبورة صفين أو ثلاثة من صفوف التلاميذ، وليصوّت الفصل على كل منها. ثم ضع الصف على الشاشة، فتُظهر الطرف الأفضل.
plan-7-end-ask = هل الطرف الأكبر خطأ دائمًا؟
plan-7-end-listen = لا، كثيرًا ما يكون صحيحًا. الأمر يتوقف على ما يكشفه.
plan-10-title = كيف لا تخسر أبدًا
plan-10-aims = جمع المبالغ ومقارنتها. استخدام الفردي والزوجي لإيجاد استراتيجية. شرح سبب نجاحها دائمًا، ومعرفة أين تتوقف عن النجاح.
plan-10-ready = ست عملات منوّعة لكل زميلين، وشريط ورقي مواضعه مرقمة من 1 إلى 6 بدءًا من اليسار.
plan-10-start = هل نهزم الزيبرا؟
plan-10-start-do = اشرح القواعد، وافتح اللعبة. يبدأ الزيبرا، ويصوّت الفصل على حركاته هو، وسيخسر. اكتب المواضع التي يأخذها الزيبرا، بالعدّ من اليسار.
plan-10-start-ask = ماذا تلاحظون في مواضع الزيبرا؟
plan-10-start-listen = كلها زوجية. خطط الزيبرا لذلك من البداية.
plan-10-pairs = حاول أن تمنعه
plan-10-pairs-do = يضع كل زميلين عملاتهما على الشريط. يحاول اللاعب الأول أخذ المواضع 1 و3 و5، ويحاول الآخر منعه. ثم يتبادلان، والهدف 2 و4 و6.
plan-10-pairs-ask = هل منع أحد اللاعب الأول؟ ماذا بقي لكم لتختاروا منه؟
plan-10-pairs-listen = لا يمكن ذلك. كان الطرفان زوجيين دائمًا، أو فرديين دائمًا.
plan-10-teach = من الحيلة إلى البرهان
plan-10-teach-do = افتح الدرس، وليتفق كل زميلين على الجواب قبل أن تضغط. اكتب السبب بكلمات التلاميذ. ثم استخدموه لهزيمة البومة.
plan-10-teach-ask = هل تنجح مع 100 عملة؟ كيف تعرفون دون تجربة؟
plan-10-teach-listen = نعم. أحد الطرفين فردي والآخر زوجي، فأختار فريقي. ولا تستطيع أنت إلا الأخذ من الفريق الآخر، فتكشف فريقي من جديد. وإذا تساوى الفريقان ضمنتُ التعادل.
plan-10-end = أين تفشل الحيلة
plan-10-end-do = افتح الدرس، وليصوّت الفصل على من يفوز مع خمس عملات.
plan-10-end-ask = أي خطوة من برهاننا تفشل؟
plan-10-end-listen = الطرفان فرديان، فلا يستطيع اللاعب الأول اختيار فريق. وبعد حركة واحدة يبقى صف زوجي، فتصير الحيلة بيد الثاني.
plan-14-title = طريقة للعب بلا خطأ
plan-14-aims = استخدام خوارزمية بدل البحث. الحساب بالأعداد السالبة. الاستدلال بالرموز، والتمييز بين الشواهد والبرهان.
plan-14-ready = ورق مسودة لكل زميلين.
plan-14-start = تحدّي البومة
plan-14-start-do = اشرح القواعد، وافتح اللعبة. البومة لا تخطئ أبدًا، لكن الفوز في هذا الصف ممكن. يصوّت الفصل على كل حركة.
plan-14-start-ask = بكم طريقة يمكن لعب ست عملات؟ وماذا عن 50؟
plan-14-start-listen = لكل حركة عدا الأخيرة اختياران: { "2⁵ = 32" }، ثم { "2⁴⁹" }. تجربتها كلها مستحيلة عمليًا، فنحتاج إلى طريقة.
plan-14-pairs = ثلاث عملات فقط
plan-14-pairs-do = يكتب كل زميلين صفوفًا من ثلاثة أعداد أكبرها في الوسط، ويلعبانها. ويسجلان مجموع اللاعب الأول ناقص مجموع الثاني.
plan-14-pairs-ask = لنسمِّ الصف { "a, b, c" }. هل تستطيعون توقع النتيجة؟
plan-14-pairs-listen = إنها { "a − b + c" }، أيًّا كان الطرف المأخوذ أولًا. فالثلاث كأنها عملة واحدة، وقد تكون سالبة.
plan-14-teach = الدمج
plan-14-teach-do = تابعوا خطوات الدرس، وليُجرِ التلاميذ كل دمج على الورق أولًا. توقفوا حين تهزمون البومة في صف اللعبة الأولى.
plan-14-teach-ask = لماذا لا بد أن يتوقف الدمج؟ وهل برهنّا أنه يعطي أفضل حركة؟
plan-14-teach-listen = كل دمج يقصّر الصف عملتين. بيّنّا ذلك لثلاث عملات فقط، أما نجاحه داخل أي صف فمبرهنة نقبلها دون برهان.
plan-14-end = الشواهد ليست برهانًا
plan-14-end-do = افتح الدرس. في الحلقة تأخذ الحركة الأولى أي عملة. صوّتوا قبل كل جواب، وتوقفوا بعد الحلقة ذات 15 عملة.
plan-14-end-ask = فاز اللاعب الأول في حلقاتنا الصغيرة. لماذا لم يكن ذلك برهانًا؟
plan-14-end-listen = الأمثلة لا تغطي كل الحلقات، ويكفي مثال مضاد واحد. أما الحلقات الزوجية فلدينا تعليل لها، فنحن متأكدون.
plan-tenpenny-title = لعبة Tenpenny: متى تتأكد؟
plan-tenpenny-aims = سرد كل الأزواج بترتيب. التمييز بين التخمين والبرهان. الاستدلال مما لا يمكن، ومعرفة متى تكفي الأدلة للتوقف.
plan-tenpenny-ready = لكل زميلين: ست عملات من نوع واحد، وملصقات أربعة ألوان مقصوصة، وصمغ، وكوب، وورقة شبكات. وللورقة الأصعب مجموعة من عشر عملات بخمسة ألوان.
plan-tenpenny-game = لكل عملة زوج مختلف من الألوان، لون على كل وجه. تُخفى عملة وتُرمى البقية. اقلبها واحدة واحدة، وأثبت أيها المفقودة بأقل عدد من القلبات.
plan-tenpenny-start = اصنعوا العملات
plan-tenpenny-start-do = سمِّ الألوان الأربعة، واطرح السؤال أدناه قبل أن توزّع شيئًا. ثم يلصق كل زميلين الملصقات، ويتأكدان أنه لا توجد عملتان متطابقتان.
plan-tenpenny-start-ask = لكل عملة لونان مختلفان. كم عملة نصنع من أربعة ألوان؟ كيف تعرفون أنها كلها؟
plan-tenpenny-start-listen = ست: ثلاث فيها الأحمر، واثنتان أخريان فيهما الأخضر، وواحدة أخرى فيها الأزرق. الأحمر مع الأخضر هي نفسها الأخضر مع الأحمر. وكل لون على ثلاث عملات.
plan-tenpenny-pairs = تخمين أم يقين؟
plan-tenpenny-pairs-do = يخفي تلميذ عملة تحت الكوب ويرمي البقية. ويقلبها الآخر واحدة واحدة، ويشطب كلًا منها في شبكة ثم يضعها جانبًا. ولا يسمّي المخفية إلا إذا استطاع ذكر السبب. ثم يتبادلان.
plan-tenpenny-pairs-ask = هل عرف أحد قبل قلب الخمس كلها؟ هل كنتم متأكدين أم محظوظين؟
plan-tenpenny-pairs-listen = سبب يستخدم الوجه العلوي، مثل «العملة الأخيرة يظهر عليها الأحمر، فلا يمكن أن تكون الزرقاء البرتقالية». الإصابة بلا سبب حظ فقط.
plan-tenpenny-teach = متى نتوقف
plan-tenpenny-teach-do = افتح الدرس، وليصوّت الفصل «نتوقف» أو «نكمل» قبل أن تضغط. اكتب القاعدة: ابحث عن لونين لا يظهران على أي عملة لم تُقلب، ولم نجد عملتهما. ثم ارسم هذه العملات على السبورة.
plan-tenpenny-teach-ask = لم ننظر تحت كل العملات. لماذا لا يمكن أن تكون المفقودة بينها؟
plan-tenpenny-teach-listen = كيفما وقعت فسيظهر أحد لونيها. ولا يظهر ذلك على أي عملة لم تُقلب، وليست مما قلبناه، إذن ليست على الطاولة.
plan-tenpenny-sheets = أوراق العمل
plan-tenpenny-sheets-do = وزّع الأوراق، واقرؤوا المهمة الأولى معًا. يشطب التلاميذ أولًا العملات المقلوبة في الدرَج. ويمكنهم تجربة تصاميمهم بعملاتهم.
plan-tenpenny-sheets-ask = أي الألوان لا يظهر على أي عملة لم تُقلب؟ هل وجدنا عملتها؟
plan-tenpenny-sheets-listen = التحقق من الأمرين. الزلة المعتادة أن يجد التلميذ لونين كهذين، ثم يسمّي عملة شوهدت من قبل.
plan-tenpenny-end = نعرف دون أن ننظر
plan-tenpenny-end-do = ارسم هذه الوجوه العلوية على السبورة. يحاول كل زميلين ترتيبها بعملاتهما، ويذكران العملة التي بقيت.
plan-tenpenny-end-ask = هل يفيد هنا قلب عملة حمراء؟
plan-tenpenny-end-listen = لا. العملات الثلاث التي فيها الأحمر كلها على الطاولة، فلن نعرف شيئًا عن المخفية. العدّ يوفّر القلبات.

## The teacher's screens. Set work is a "واجب", made of "مهام"; a hand-in is a "تسليم".

class-title = الواجبات والنتائج
class-step-1 = اختر دروسًا وألغازًا وألعابًا.
class-step-2 = وزّعها. يكتب كل تلميذ اسمه، وينجز المهام، ويسلّم ملفًا أو رمزًا.
class-step-3 = أحضر التسليمات إلى هنا، وشاهد أداء الفصل.
class-new = واجب جديد
class-resume-draft = أكمل مسودتك
class-kept = الواجبات التي أنشأتها
class-untitled = واجب
class-task-count =
    { $count ->
        [zero] لا مهام
        [one] مهمة واحدة
        [two] مهمتان
        [few] { $count } مهام
       *[other] { $count } مهمة
    }
class-hand-in-count =
    { $count ->
        [zero] لا تسليمات
        [one] تسليم واحد
        [two] تسليمان
        [few] { $count } تسليمات
        [many] { $count } تسليمًا
       *[other] { $count } تسليم
    }
class-hand-out = توزيع
class-results = النتائج
class-back = رجوع
class-open = افتح تسليمات، أو واجبًا أُنشئ في مكان آخر
class-open-note = أفلت هنا ملفات التلاميذ، أو الصفحة التي وزّعتها.
class-choose-files = اختر ملفات
class-paste = أو الصق رموزًا أو روابط. لا يضر وجود نص آخر بينها.
class-read-pasted = اقرأ الرموز
class-limits = حدود الواجب الواحد: المهام { $tasks }، والعملات في اللعبة { $coins }، والتلاميذ { $pupils }، وحروف الاسم { $name }.
class-settings = الإعدادات
class-work-title = العنوان
class-coins = العملات
class-coins-us = أمريكية
class-coins-uk = إسترليني
class-coins-euro = يورو
class-coins-note = تحتفظ اللعبة بالعملات التي أُضيفت بها.
class-language = اللغة
class-language-own = لغة كل تلميذ
class-adding = تدريب الجمع: يجمع التلاميذ كوماتهم بأنفسهم
class-hints = التلميحات مسموحة
class-tasks = المهام
class-tasks-so-far =
    { $count ->
        [0] أضف مهمة واحدة على الأقل.
       *[other] المهام حتى الآن: { $count }، والحد الأقصى { $most }.
    }
class-add-stages = دروس ومراحل
class-add-stages-note = مرحلة الألغاز تضيف ثلاث مهام. يحصل كل التلاميذ على العملات نفسها.
class-no-room = المهام المختارة: { $count }. المتبقي يتسع لـ { $room } فقط.
class-add-puzzles = ألغاز
class-add-row = لعبة الصف
class-add-tenpenny = لعبة Tenpenny
class-add-code = لعبة من رمزها
class-add-code-note = يكمل التلاميذ من حيث وصلت اللعبة. واللعبة المنتهية تبدأ من أولها.
class-add = أضف إلى الواجب
class-puzzle-count = العدد
class-puzzle-first = بدءًا من اللغز رقم
class-task-earlier = انقل المهمة { $number } إلى الأعلى
class-task-remove = أزل المهمة { $number }
class-task-lesson = درس: { $title }
class-task-tenpenny =
    { $count ->
        [one] لعبة Tenpenny بلون واحد
        [two] لعبة Tenpenny بلونين
        [few] لعبة Tenpenny من { $count } ألوان
       *[other] لعبة Tenpenny من { $count } لونًا
    }
class-task-numbered = ‏{ $number }. { $title }
class-finish = وزّع الواجب
class-hand-out-title = توزيع: { $title }
class-as-link = في رابط
qr-work = رمز QR يفتح هذا الواجب
qr-work-too-long = هذا الواجب أطول من أن يسعه رمز QR. استخدم الرابط أو الصفحة، أو قلّل الألعاب.
class-projector = كبّره لجهاز العرض
class-as-page = في ملف
class-as-page-note = أعطِ التلاميذ هذا الملف الواحد، عبر مجلد مشترك أو نظام مدرستك. يُفتح في متصفح الحاسوب دون إنترنت. لأجهزة iPad والهواتف، استخدم رابطًا.
class-not-hosted = للحصول على رابط ورمز QR، ضع Tuppence على موقع مدرستك وافتحه من هناك.
class-as-code = في رمز
class-as-code-note = من لديه Tuppence من التلاميذ يضغط «{ $button }» ويلصق هذا.
class-work-code = رمز الواجب
class-try = جرّبه كأنك تلميذ
class-copy = انسخه أو عدّله
class-results-title = النتائج: { $title }
class-collect = أضف تسليمات
class-collect-note = أفلت هنا كل ملفات التلاميذ دفعة واحدة.
class-collect-here = أضف ما أُنجز على هذا الجهاز
class-done-apart = إذا استخدم التلاميذ الصفحة الموزَّعة على هذا الجهاز، فقد لا يظهر عملهم هنا: بعض المتصفحات، مثل Firefox، تحفظ بيانات كل ملف على حدة. افتح تلك الصفحة، واضغط «{ $screen }» ثم «{ $button }».
class-arrived-one = وصل تسليم { $name }.
class-arrived =
    { $count ->
        [0] لم يُضف شيء جديد.
        [one] أُضيف تسليم واحد.
        [two] أُضيف تسليمان.
        [few] أُضيفت { $count } تسليمات.
        [many] أُضيف { $count } تسليمًا.
       *[other] أُضيف { $count } تسليم.
    }
class-repeats =
    { $count ->
        [one] جاء تسليم واحد من تلميذ سلّم من قبل. يُحتسب الأحدث فقط.
        [two] جاء تسليمان ممن سلّم من قبل. يُحتسب أحدث تسليم لكل تلميذ فقط.
        [few] جاءت { $count } تسليمات ممن سلّموا من قبل. يُحتسب أحدث تسليم لكل تلميذ فقط.
        [many] جاء { $count } تسليمًا ممن سلّموا من قبل. يُحتسب أحدث تسليم لكل تلميذ فقط.
       *[other] جاء { $count } تسليم ممن سلّموا من قبل. يُحتسب أحدث تسليم لكل تلميذ فقط.
    }
class-left-out = لم يُحتسب: { $count }
class-left-out-clear = امسح هذه القائمة
class-from-line = السطر { $line } من النص الملصق
class-from-text = النص الملصق
class-bad-link = لم يُحتسب التسليم الذي في هذا الرابط.
class-missing-title = واجب غير موجود في هذا المتصفح
class-missing = أُنشئ هذا الواجب في متصفح آخر، أو حُذف. أحضر صفحته أو رمزه أو ملف أي تلميذ.
class-missing-waiting = وصلت تسليمات، لكن تصحيحها يحتاج إلى الواجب نفسه. أحضر صفحته أو رمزه أو ملف أي تلميذ.
class-no-such-hand-in = هذا التسليم غير محفوظ في هذا المتصفح.
class-csv = احفظ جدول بيانات ({ "CSV" })
class-mistakes = أكثر الأخطاء شيوعًا
class-pupil-count =
    { $count ->
        [zero] لا تلاميذ
        [one] تلميذ واحد
        [two] تلميذان
        [few] { $count } تلاميذ
        [many] { $count } تلميذًا
       *[other] { $count } تلميذ
    }
class-grid = نتائج كل تلميذ
class-grid-note = اضغط على نتيجة لترى ما فعله التلميذ. الحركة الضعيفة هي التي يوجد أفضل منها في اللعب بلا خطأ.
class-not-proof = تُصحَّح الألعاب ومسائل الجمع والألغاز بإعادة حركات كل تلميذ وإجاباته. الرمز لا يمنع الغش: يستطيع التلميذ أن يبدأ من جديد، أو يستعين بغيره.
class-pupil = التلميذ
class-done = المهام المنجزة
class-sums = جمع صحيح من أول محاولة
class-helped = ألعاب بمساعدة
class-out-of = { $part } من { $all }
class-questions-right = الصحيح { $part } من { $all }
class-sums-right = الجمع: { $part } من { $all }
class-weak-moves =
    { $count ->
        [0] أفضل لعب
        [one] حركة ضعيفة واحدة
        [two] حركتان ضعيفتان
        [few] { $count } حركات ضعيفة
       *[other] { $count } حركة ضعيفة
    }
class-help-hints = تلميحات
class-help-undo = تراجع
class-help-replayed = محاولة أخرى
class-outcome-untouched = لم تبدأ
class-outcome-begun = لم تكتمل
class-outcome-finished = اكتملت
class-outcome-right = صواب
class-outcome-wrong = خطأ
class-outcome-won = فوز
class-outcome-short = فوز دون بلوغ الهدف
class-outcome-drew = تعادل
class-outcome-lost = خسارة
class-outcome-proven = إثبات
class-outcome-lucky = تخمين بالحظ
class-mistake-greedy = أخذ أكبر عملة مع أن عملة أصغر كانت أفضل.
class-mistake-weak-opening = قطع الحلقة في موضع ضعيف.
class-mistake-weak-end = أخذ الطرف الأضعف مع أن عملته لم تكن أكبر.
class-mistake-slow-turn = قلب لون يكشف أقل مما يكشفه غيره.
class-mistake-needless-turn = مواصلة القلب بعد ثبوت العملة المفقودة.
class-mistake-early-guess = تسمية عملة قبل إثباتها.
class-mistake-seen-coin = تسمية عملة شوهدت على الطاولة.
class-mistake-ruled-out = تسمية عملة يستبعدها العدّ.
class-mistake-missed-suspect = شطب عملة قد تكون هي المفقودة.
class-mistake-sum-low = جواب أصغر من الصحيح في مسألة جمع.
class-mistake-sum-high = جواب أكبر من الصحيح في مسألة جمع.
class-mistake-question = جواب أول خاطئ عن سؤال في درس.
class-attempt-title = ‏{ $name } · { $task }
class-you-is-pupil = في اللعبة أدناه، «أنت» تعني هذا التلميذ.
class-missed-sum = في المسألة { $sum } كان الجواب الأول { $typed }.
class-delete-hand-in = أزل هذا التلميذ
class-delete-hand-in-warning = سيُزال تسليم { $name } كله من هذه النتائج.
class-delete-work = احذف هذا الواجب
class-delete-work-warning = سيُحذف هذا الواجب وكل تسليماته من هذا المتصفح. لا يمكن التراجع عن ذلك.
class-csv-badge = الشارة
class-csv-sums = مسائل الجمع المجاب عنها
class-csv-questions-right = أسئلة صحيحة من أول محاولة
class-csv-questions = الأسئلة المجاب عنها
class-csv-moves = الحركات
class-csv-weak-moves = الحركات الضعيفة
class-csv-help = المساعدة المستخدمة
class-csv-mistakes = الأخطاء

## The pupil's screens

work-welcome =
    { $count ->
        [one] أعطاك معلمك مهمة واحدة.
        [two] أعطاك معلمك مهمتين.
        [few] أعطاك معلمك { $count } مهام.
       *[other] أعطاك معلمك { $count } مهمة.
    }
work-name = اسمك
work-start = ابدأ
work-earlier = هل كنت هنا من قبل؟
work-earlier-note = اضغط على اسمك لتكمل أو لتسلّم.
work-is-this-you = هل هذا أنت؟
work-is-this-you-note = بدأ شخص بهذا الاسم من قبل. إن رأيت صورتك فاضغط عليها.
work-someone-new = لا، أنا شخص آخر
work-save-all = احفظ تسليمات الجميع في ملف واحد
work-progress = أنجزت { $part } من { $all }
work-task-done = منجزة
work-go-on = اذهب إلى المهمة { $number }
work-tasks = كل المهام
work-next-task = المهمة التالية
work-hand-in = سلّم
work-rename = غيّر اسمي
work-rename-note = إن كنت شخصًا آخر، فأغلق هذا واضغط «{ $button }».
work-rename-save = احفظ اسمي
work-next-pupil = التلميذ التالي
work-not-me = لست أنا
work-back-to = عد إلى واجبك: { $title }
work-bad-link = هذا لا يفتح أي واجب. اطلبه من معلمك مرة أخرى.
work-hand-in-title = تسليم: { $name }
work-all-done = أنجزت كل المهام.
work-some-done = المهام المنجزة حتى الآن: { $part } من { $all }. تستطيع أن تسلّم الآن، ومرة أخرى لاحقًا.
work-hand-in-note = سيخبرك معلمك بأي طريقة تسلّم.
work-show = اعرض هذا على معلمك
qr-hand-in = رمز QR لتسليمك
qr-hand-in-too-long = تسليمك أطول من أن يسعه رمز QR. استخدم الملف أو الرمز النصي.
work-send = أو أرسله
work-save = احفظه في ملف
work-code = رمز تسليمك
work-file-note = واجب مسلَّم من Tuppence. لتصحيحه، افتح Tuppence، واذهب إلى «الفصل»، وأفلت هذا الملف هناك.
work-file-name = { $title } - { $name }
work-file-name-all = { $title } - التسليمات
fault-name-empty = اكتب اسمك أولًا.
fault-class-text-long = هذا أطول من المسموح.
fault-class-text-control = اكتب سطرًا واحدًا من نص عادي.
fault-class-size = عدد التلاميذ أكبر مما يسعه واجب واحد. لم يُضف أي من هؤلاء.
fault-work-tasks = عدد المهام أكبر مما يسعه واجب واحد.
fault-work-task = هذا ليس درسًا ولا لغزًا ولا لعبة.
fault-work-coins = عملات هذه اللعبة أكثر مما يسمح به الواجب.
fault-work-no-moves = الحاسوب هو من يخمّن في هذه اللعبة، فلن يجد التلميذ ما يفعله.
fault-work-language = هذه اللغة غير معروفة.
fault-work-none = لا يوجد هنا رمز واجب.
fault-work-damaged = جزء من رمز الواجب ناقص أو تغيّر.
fault-work-version = يحتاج هذا الواجب إلى إصدار أحدث من Tuppence.
fault-hand-in-none = ليس فيه تسليم.
fault-hand-in-damaged = جزء من رمزه ناقص أو تغيّر. اطلبه مرة أخرى.
fault-hand-in-version = يحتاج إلى إصدار أحدث من Tuppence.
fault-hand-in-other-work = إنه لواجب آخر.
fault-hand-in-answer = تعذّرت إضافة ذلك إلى تسليمك. أعد تحميل الصفحة.
