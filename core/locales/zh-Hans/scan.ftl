scan-broken = 无法打开图片，它可能已损坏或不完整。请换一张 PNG 或 JPEG 图片试试。
# A hundred million has a word of its own, 亿.
scan-too-large = 图片太大，上限为 { $megapixels ->
        [100] 1 亿
       *[other] { $megapixels } 百万
    }像素。请裁剪到只剩题目，或缩小后再保存。
scan-too-small = 图片中的盘面太小，无法识别。请靠近一些，或换一张更大的图片。
scan-blurred = 图片太模糊，无法识别。请在光线充足处拿稳相机，对好焦再拍。
scan-no-grid = 图片中没有找到盘面。请把题目放平，从正上方拍全、拍清楚。
scan-no-numbers = 图片中的盘面没有可识别的数字。请靠近一些，拍一道带有已知数的题目。
scan-hexagonal = 图片中的盘面像是六边形格子，而求解器只支持方格。如果确实是方格，请从正上方拍摄。
scan-cancelled = 已取消识别图片。

scan-account = { $count ->
        [0] 已识别盘面，宽 { $width } 格、高 { $height } 格。没有存疑的格子。
       *[other] 已识别盘面，宽 { $width } 格、高 { $height } 格。有 { $count } 格存疑。
    }
scan-reading = 正在识别图片…
scan-done = 已扫描
scan-guide = { $count ->
        [0] 请对照图片核对盘面，然后自己做或直接求解。
        [1] 标出的格子存疑。请对照图片核对，点击可查看其他识别结果。
       *[other] 标出的 { $count } 格存疑。请对照图片核对，点击任一格可查看其他识别结果。
    }
scan-picture = 扫描到的题目，已校正
scan-readings = 存疑的格子
scan-readings-text = 图片里这一格是什么？请选择一个识别结果，或输入已知数。
scan-reading-empty = 空格
scan-reading-blocked = 障碍格
