level-name = { $level ->
       *[easy] 简单
        [medium] 中等
        [hard] 困难
        [expert] 专家
    }
level-unknown = 没有“{ $name }”这个难度。请使用 easy、medium、hard 或 expert。
moves-name = { $moves ->
       *[side] 蛇形
        [king] 王步
    }
custom-size = 宽度和高度都必须在 { $least } 到 { $most } 之间。
custom-four-fold = 四重对称只适用于正方形的蛇形盘面。
custom-none-found = 这次没能生成符合条件的题目，请重试。
