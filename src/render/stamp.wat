;; Puts a turned, scaled sprite under what a picture already holds, four pixels at a time. Pixels are premultiplied RGBA.
(module
  (import "frame" "memory" (memory 1))

  ;; `to` is the first of `width` by `height` pixels, and `from` is the sprite's first. Strides are in pixels.
  ;; u and v say where in the sprite a pixel lies, in 65,536ths of a texel. They are whole numbers, so a pixel gets the
  ;; same sample wherever the rectangle starts. Only pixels with 0 <= u < uEnd and 0 <= v < vEnd are touched.
  ;; `opacity` is out of 32,767.
  (func (export "stamp")
    (param $to i32) (param $toStride i32) (param $width i32) (param $height i32)
    (param $from i32) (param $fromStride i32) (param $opacity i32)
    (param $u f64) (param $v f64) (param $uByX f64) (param $vByX f64) (param $uByY f64) (param $vByY f64)
    (param $uEnd f64) (param $vEnd f64)
    (local $first f64) (local $end f64)
    (local $at i32) (local $left i32) (local $below i32) (local $isExact i32) (local $texel i32)
    (local $p i32) (local $q i32) (local $r i32) (local $s i32)
    ;; Pairs of u and v.
    (local $uv v128) (local $byX v128) (local $enter v128) (local $leave v128)
    ;; One lane for each of four pixels.
    (local $us v128) (local $vs v128) (local $uStep v128) (local $vStep v128) (local $wanted v128) (local $held v128)
    (local $a v128) (local $b v128) (local $c v128) (local $d v128) (local $t v128) (local $w v128)
    ;; Two 16-bit lanes for each pixel: red and blue, or green and alpha.
    (local $rb v128) (local $ga v128) (local $fx v128) (local $fy v128)
    (local $lowBytes v128) (local $lanes v128) (local $pitch v128)

    (local.set $lowBytes (v128.const i16x8 255 255 255 255 255 255 255 255))
    (local.set $lanes (v128.const i32x4 0 1 2 3))
    (local.set $pitch (i32x4.splat (i32.or (i32.const 1) (i32.shl (local.get $fromStride) (i32.const 16)))))
    (local.set $below (i32.add (local.get $from) (i32.shl (local.get $fromStride) (i32.const 2))))
    (local.set $byX (f64x2.replace_lane 1 (f64x2.splat (local.get $uByX)) (local.get $vByX)))
    (local.set $uStep (i32x4.splat (i32.shl (i32.trunc_sat_f64_s (local.get $uByX)) (i32.const 2))))
    (local.set $vStep (i32x4.splat (i32.shl (i32.trunc_sat_f64_s (local.get $vByX)) (i32.const 2))))

    (loop $rows
      (block $row
        ;; Where this row enters and leaves the sprite. The halves keep 0 / 0 away when u or v is the same all along it.
        (local.set $uv (f64x2.add (v128.const f64x2 0.5 0.5)
          (f64x2.replace_lane 1 (f64x2.splat (local.get $u)) (local.get $v))))
        (local.set $t (f64x2.ceil (f64x2.div (f64x2.neg (local.get $uv)) (local.get $byX))))
        (local.set $w (f64x2.ceil (f64x2.div
          (f64x2.sub (f64x2.replace_lane 1 (f64x2.splat (local.get $uEnd)) (local.get $vEnd)) (local.get $uv))
          (local.get $byX))))
        (local.set $enter (f64x2.pmax (f64x2.pmin (local.get $t) (local.get $w)) (v128.const f64x2 0 0)))
        (local.set $leave (f64x2.pmin (f64x2.pmax (local.get $t) (local.get $w))
          (f64x2.splat (f64.convert_i32_s (local.get $width)))))
        (local.set $first (f64.max (f64x2.extract_lane 0 (local.get $enter)) (f64x2.extract_lane 1 (local.get $enter))))
        (local.set $end (f64.min (f64x2.extract_lane 0 (local.get $leave)) (f64x2.extract_lane 1 (local.get $leave))))
        (br_if $row (i32.eqz (f64.lt (local.get $first) (local.get $end))))

        (local.set $left (i32.trunc_sat_f64_s (f64.sub (local.get $end) (local.get $first))))
        (local.set $at (i32.add (local.get $to) (i32.shl (i32.trunc_sat_f64_s (local.get $first)) (i32.const 2))))
        (local.set $p (i32.trunc_sat_f64_s (f64.add (local.get $u) (f64.mul (local.get $first) (local.get $uByX)))))
        (local.set $q (i32.trunc_sat_f64_s (f64.add (local.get $v) (f64.mul (local.get $first) (local.get $vByX)))))
        (local.set $us (i32x4.add (i32x4.splat (local.get $p))
          (i32x4.mul (local.get $lanes) (i32x4.splat (i32.trunc_sat_f64_s (local.get $uByX))))))
        (local.set $vs (i32x4.add (i32x4.splat (local.get $q))
          (i32x4.mul (local.get $lanes) (i32x4.splat (i32.trunc_sat_f64_s (local.get $vByX))))))
        ;; When texels fall right on pixels, filtering would change nothing.
        (local.set $isExact (i32.and
          (i32.eqz (i32.and (i32.or (local.get $p) (local.get $q)) (i32.const 0xffff)))
          (i32.and (f64.eq (local.get $uByX) (f64.const 65536)) (f64.eq (local.get $vByX) (f64.const 0)))))
        (local.set $texel (i32.sub
          (i32.add (local.get $from) (i32.shl
            (i32.add (i32.shr_u (local.get $p) (i32.const 16))
              (i32.mul (i32.shr_u (local.get $q) (i32.const 16)) (local.get $fromStride)))
            (i32.const 2)))
          (local.get $at)))

        (loop $columns
          (block $four
            ;; Pixels that are opaque already hide the sprite.
            (local.set $held (v128.not (v128.load (local.get $at))))
            (br_if $four (i32.eqz (v128.any_true (i32x4.shr_u (local.get $held) (i32.const 24)))))
            (local.set $wanted (i32x4.gt_s (i32x4.splat (local.get $left)) (local.get $lanes)))

            (if (local.get $isExact)
              (then
                (local.set $a (v128.load (i32.add (local.get $texel) (local.get $at))))
                (br_if $four (i32.eqz (v128.any_true (local.get $a))))
                (local.set $rb (v128.and (local.get $a) (local.get $lowBytes)))
                (local.set $ga (i16x8.shr_u (local.get $a) (i32.const 8))))
              (else
                ;; a and b are the upper left and right texels, c and d the lower ones.
                (local.set $t (v128.and (local.get $wanted) (i32x4.shl
                  (i32x4.dot_i16x8_s (local.get $pitch)
                    (i8x16.shuffle 0 1 18 19 4 5 22 23 8 9 26 27 12 13 30 31
                      (i32x4.shr_u (local.get $us) (i32.const 16)) (local.get $vs)))
                  (i32.const 2))))
                (local.set $p (i32x4.extract_lane 0 (local.get $t)))
                (local.set $q (i32x4.extract_lane 1 (local.get $t)))
                (local.set $r (i32x4.extract_lane 2 (local.get $t)))
                (local.set $s (i32x4.extract_lane 3 (local.get $t)))
                (local.set $t (v128.load64_lane 1 (i32.add (local.get $from) (local.get $q))
                  (v128.load64_zero (i32.add (local.get $from) (local.get $p)))))
                (local.set $w (v128.load64_lane 1 (i32.add (local.get $from) (local.get $s))
                  (v128.load64_zero (i32.add (local.get $from) (local.get $r)))))
                (local.set $fx (v128.load64_lane 1 (i32.add (local.get $below) (local.get $q))
                  (v128.load64_zero (i32.add (local.get $below) (local.get $p)))))
                (local.set $fy (v128.load64_lane 1 (i32.add (local.get $below) (local.get $s))
                  (v128.load64_zero (i32.add (local.get $below) (local.get $r)))))
                (br_if $four (i32.eqz (v128.any_true
                  (v128.or (v128.or (local.get $t) (local.get $w)) (v128.or (local.get $fx) (local.get $fy))))))
                (local.set $a (i8x16.shuffle 0 1 2 3 8 9 10 11 16 17 18 19 24 25 26 27 (local.get $t) (local.get $w)))
                (local.set $b (i8x16.shuffle 4 5 6 7 12 13 14 15 20 21 22 23 28 29 30 31 (local.get $t) (local.get $w)))
                (local.set $c (i8x16.shuffle 0 1 2 3 8 9 10 11 16 17 18 19 24 25 26 27 (local.get $fx) (local.get $fy)))
                (local.set $d (i8x16.shuffle 4 5 6 7 12 13 14 15 20 21 22 23 28 29 30 31 (local.get $fx) (local.get $fy)))

                ;; The fractions of u and v, out of 32,768, in both halves of each lane.
                (local.set $fx (i16x8.shr_u
                  (i8x16.shuffle 0 1 0 1 4 5 4 5 8 9 8 9 12 13 12 13 (local.get $us) (local.get $us)) (i32.const 1)))
                (local.set $fy (i16x8.shr_u
                  (i8x16.shuffle 0 1 0 1 4 5 4 5 8 9 8 9 12 13 12 13 (local.get $vs) (local.get $vs)) (i32.const 1)))

                ;; Bilinear filtering: along the upper pair, along the lower pair, and between the two.
                (local.set $t (v128.and (local.get $a) (local.get $lowBytes)))
                (local.set $t (i16x8.add (local.get $t) (i16x8.q15mulr_sat_s (local.get $fx)
                  (i16x8.sub (v128.and (local.get $b) (local.get $lowBytes)) (local.get $t)))))
                (local.set $w (v128.and (local.get $c) (local.get $lowBytes)))
                (local.set $w (i16x8.add (local.get $w) (i16x8.q15mulr_sat_s (local.get $fx)
                  (i16x8.sub (v128.and (local.get $d) (local.get $lowBytes)) (local.get $w)))))
                (local.set $rb (i16x8.add (local.get $t)
                  (i16x8.q15mulr_sat_s (local.get $fy) (i16x8.sub (local.get $w) (local.get $t)))))
                (local.set $t (i16x8.shr_u (local.get $a) (i32.const 8)))
                (local.set $t (i16x8.add (local.get $t) (i16x8.q15mulr_sat_s (local.get $fx)
                  (i16x8.sub (i16x8.shr_u (local.get $b) (i32.const 8)) (local.get $t)))))
                (local.set $w (i16x8.shr_u (local.get $c) (i32.const 8)))
                (local.set $w (i16x8.add (local.get $w) (i16x8.q15mulr_sat_s (local.get $fx)
                  (i16x8.sub (i16x8.shr_u (local.get $d) (i32.const 8)) (local.get $w)))))
                (local.set $ga (i16x8.add (local.get $t)
                  (i16x8.q15mulr_sat_s (local.get $fy) (i16x8.sub (local.get $w) (local.get $t)))))))

            ;; What shows is the sprite times its opacity, times what the pixel still lets through.
            (local.set $t (i16x8.shr_u
              (i8x16.shuffle 3 3 3 3 7 7 7 7 11 11 11 11 15 15 15 15 (local.get $held) (local.get $held)) (i32.const 1)))
            (if (i32.lt_u (local.get $opacity) (i32.const 32767))
              (then (local.set $t (i16x8.q15mulr_sat_s (local.get $t) (i16x8.splat (local.get $opacity))))))
            (v128.store (local.get $at) (i8x16.add_sat_u (v128.not (local.get $held))
              (v128.and (local.get $wanted) (v128.or
                (i16x8.q15mulr_sat_s (local.get $rb) (local.get $t))
                (i16x8.shl (i16x8.q15mulr_sat_s (local.get $ga) (local.get $t)) (i32.const 8)))))))

          (local.set $us (i32x4.add (local.get $us) (local.get $uStep)))
          (local.set $vs (i32x4.add (local.get $vs) (local.get $vStep)))
          (local.set $at (i32.add (local.get $at) (i32.const 16)))
          (br_if $columns (i32.gt_s (local.tee $left (i32.sub (local.get $left) (i32.const 4))) (i32.const 0)))))

      (local.set $u (f64.add (local.get $u) (local.get $uByY)))
      (local.set $v (f64.add (local.get $v) (local.get $vByY)))
      (local.set $to (i32.add (local.get $to) (i32.shl (local.get $toStride) (i32.const 2))))
      (br_if $rows (local.tee $height (i32.sub (local.get $height) (i32.const 1)))))))
