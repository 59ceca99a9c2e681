level-name = { $level ->
       *[easy] 初級
        [medium] 中級
        [hard] 上級
        [expert] 超上級
    }
level-unknown = 「{ $name }」という難易度はありません。easy、medium、hard、expertのいずれかを指定してください。
moves-name = { $moves ->
       *[side] スネーク
        [king] キング
    }
custom-size = 幅と高さは、それぞれ{ $least }から{ $most }までにしてください。
custom-four-fold = 対称配置にできるのは、正方形のスネークだけです。
custom-none-found = 今回は条件に合うパズルが見つかりませんでした。もう一度お試しください。
