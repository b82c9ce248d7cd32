# Words that the catalogs once printed. Answer tables still accept them, since paper and saved tables outlive a release.
reason:
  clear: [điểm trống]
  capture: [吃子]
  off-board: [出了棋盘, 超出棋盤]
  soldier-backward: [后退了, 後退了, đi lùi, رجوع للخلف]
  leaves-palace: [出了九宫, 出了九宮]
  crosses-river: [过河了, 過河了, qua sông, عبور النهر]
  soldier-sideways: [没过河就横走, 沒過河就橫走, đi ngang quá sớm]
  path-blocked: [有子挡路, 有子擋路]
  too-many-screens: [炮架太多, thừa ngòi, حواجز زائدة]
  friendly-destination: [落点有自己的子, 落點有自己的子, trùng quân mình, قطعة صديقة هناك]
  no-piece: [起点没有子, 起點沒有子, không có quân đi, لا قطعة لتحريكها]
  wrong-shape: [شكل خاطئ]
answer:
  none: [无, 無]
  no-points: [一个也没有, 一個也沒有]
