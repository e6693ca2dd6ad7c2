;; RGBA to 4:2:0 YUV by BT.709, limited range, eight pixels of two rows at a time. yuv.ts has the same sums in plain form.
(module
  (import "frame" "memory" (memory 1))

  ;; `from` is the first pixel, and `y`, `u` and `v` are where its samples go. `width` is a multiple of 8, and
  ;; `height` of 2. Strides are in bytes; those of U and V are half of Y's.
  (func (export "convert")
    (param $from i32) (param $fromStride i32) (param $y i32) (param $u i32) (param $v i32) (param $stride i32)
    (param $width i32) (param $height i32)
    (local $x i32) (local $at i32)
    ;; a and b are the upper row's eight pixels, c and d the lower row's. rb holds red and blue as 16-bit lanes, g green.
    (local $rbA v128) (local $rbB v128) (local $rbC v128) (local $rbD v128)
    (local $gA v128) (local $gB v128) (local $gC v128) (local $gD v128)
    (local $rb v128) (local $g v128) (local $out v128)
    (local $lowBytes v128) (local $yRb v128) (local $yG v128) (local $yOffset v128) (local $uvOffset v128)
    (local.set $lowBytes (v128.const i16x8 255 255 255 255 255 255 255 255))
    (local.set $yRb (v128.const i16x8 5983 2032 5983 2032 5983 2032 5983 2032))
    (local.set $yG (v128.const i16x8 20127 0 20127 0 20127 0 20127 0))
    (local.set $yOffset (i32x4.splat (i32.const 540672)))     ;; 16.5 << 15
    (local.set $uvOffset (i32x4.splat (i32.const 16842752)))  ;; 128.5 << 17
    (loop $rows
      (local.set $x (i32.const 0))
      (loop $columns
        (local.set $at (i32.add (local.get $from) (i32.shl (local.get $x) (i32.const 2))))
        (local.set $gA (i16x8.shr_u (local.tee $out (v128.load (local.get $at))) (i32.const 8)))
        (local.set $rbA (v128.and (local.get $out) (local.get $lowBytes)))
        (local.set $gB (i16x8.shr_u (local.tee $out (v128.load offset=16 (local.get $at))) (i32.const 8)))
        (local.set $rbB (v128.and (local.get $out) (local.get $lowBytes)))
        (local.set $at (i32.add (local.get $at) (local.get $fromStride)))
        (local.set $gC (i16x8.shr_u (local.tee $out (v128.load (local.get $at))) (i32.const 8)))
        (local.set $rbC (v128.and (local.get $out) (local.get $lowBytes)))
        (local.set $gD (i16x8.shr_u (local.tee $out (v128.load offset=16 (local.get $at))) (i32.const 8)))
        (local.set $rbD (v128.and (local.get $out) (local.get $lowBytes)))

        ;; Luma: the upper row lands in the low half of $out, and the lower row in the high half.
        (local.set $out (i8x16.narrow_i16x8_u
          (i16x8.narrow_i32x4_s
            (i32x4.shr_s (i32x4.add (local.get $yOffset) (i32x4.add
              (i32x4.dot_i16x8_s (local.get $rbA) (local.get $yRb))
              (i32x4.dot_i16x8_s (local.get $gA) (local.get $yG)))) (i32.const 15))
            (i32x4.shr_s (i32x4.add (local.get $yOffset) (i32x4.add
              (i32x4.dot_i16x8_s (local.get $rbB) (local.get $yRb))
              (i32x4.dot_i16x8_s (local.get $gB) (local.get $yG)))) (i32.const 15)))
          (i16x8.narrow_i32x4_s
            (i32x4.shr_s (i32x4.add (local.get $yOffset) (i32x4.add
              (i32x4.dot_i16x8_s (local.get $rbC) (local.get $yRb))
              (i32x4.dot_i16x8_s (local.get $gC) (local.get $yG)))) (i32.const 15))
            (i32x4.shr_s (i32x4.add (local.get $yOffset) (i32x4.add
              (i32x4.dot_i16x8_s (local.get $rbD) (local.get $yRb))
              (i32x4.dot_i16x8_s (local.get $gD) (local.get $yG)))) (i32.const 15)))))
        (local.set $at (i32.add (local.get $y) (local.get $x)))
        (v128.store64_lane 0 (local.get $at) (local.get $out))
        (v128.store64_lane 1 (i32.add (local.get $at) (local.get $stride)) (local.get $out))

        ;; Chroma, from the sums of each two by two block: rows first, then even and odd columns.
        (local.set $rbA (i16x8.add (local.get $rbA) (local.get $rbC)))
        (local.set $rbB (i16x8.add (local.get $rbB) (local.get $rbD)))
        (local.set $gA (i16x8.add (local.get $gA) (local.get $gC)))
        (local.set $gB (i16x8.add (local.get $gB) (local.get $gD)))
        (local.set $rb (i16x8.add
          (i8x16.shuffle 0 1 2 3 8 9 10 11 16 17 18 19 24 25 26 27 (local.get $rbA) (local.get $rbB))
          (i8x16.shuffle 4 5 6 7 12 13 14 15 20 21 22 23 28 29 30 31 (local.get $rbA) (local.get $rbB))))
        (local.set $g (i16x8.add
          (i8x16.shuffle 0 1 2 3 8 9 10 11 16 17 18 19 24 25 26 27 (local.get $gA) (local.get $gB))
          (i8x16.shuffle 4 5 6 7 12 13 14 15 20 21 22 23 28 29 30 31 (local.get $gA) (local.get $gB))))
        (local.set $out (i16x8.narrow_i32x4_s
          (i32x4.shr_s (i32x4.add (local.get $uvOffset) (i32x4.add
            (i32x4.dot_i16x8_s (local.get $rb) (v128.const i16x8 -3298 14392 -3298 14392 -3298 14392 -3298 14392))
            (i32x4.dot_i16x8_s (local.get $g) (v128.const i16x8 -11094 0 -11094 0 -11094 0 -11094 0)))) (i32.const 17))
          (i32x4.shr_s (i32x4.add (local.get $uvOffset) (i32x4.add
            (i32x4.dot_i16x8_s (local.get $rb) (v128.const i16x8 14392 -1320 14392 -1320 14392 -1320 14392 -1320))
            (i32x4.dot_i16x8_s (local.get $g) (v128.const i16x8 -13072 0 -13072 0 -13072 0 -13072 0)))) (i32.const 17))))
        (local.set $out (i8x16.narrow_i16x8_u (local.get $out) (local.get $out)))
        (local.set $at (i32.shr_u (local.get $x) (i32.const 1)))
        (v128.store32_lane 0 (i32.add (local.get $u) (local.get $at)) (local.get $out))
        (v128.store32_lane 1 (i32.add (local.get $v) (local.get $at)) (local.get $out))

        (br_if $columns (i32.lt_u (local.tee $x (i32.add (local.get $x) (i32.const 8))) (local.get $width))))
      (local.set $from (i32.add (local.get $from) (i32.shl (local.get $fromStride) (i32.const 1))))
      (local.set $y (i32.add (local.get $y) (i32.shl (local.get $stride) (i32.const 1))))
      (local.set $u (i32.add (local.get $u) (i32.shr_u (local.get $stride) (i32.const 1))))
      (local.set $v (i32.add (local.get $v) (i32.shr_u (local.get $stride) (i32.const 1))))
      (br_if $rows (local.tee $height (i32.sub (local.get $height) (i32.const 2)))))))
