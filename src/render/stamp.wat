;; Puts a turned, scaled sprite under what a picture already holds, four pixels at a time. Pixels are premultiplied RGBA.
(module
  (import "frame" "memory" (memory 1))

  ;; V8 rebuilds a constant, or any cheap value, inside the loop that uses it. Mutable globals, and the parameters of a
  ;; function of its own, keep that work out of the inner loops.
  (global $lowBytes (mut v128) (v128.const i16x8 255 255 255 255 255 255 255 255))
  (global $half (mut v128) (v128.const i16x8 128 128 128 128 128 128 128 128))
  (global $alphas (mut v128) (v128.const i8x16 0 0 0 255 0 0 0 255 0 0 0 255 0 0 0 255))
  (global $lanes (mut v128) (v128.const i32x4 0 1 2 3))

  ;; `to` is the first of `width` by `height` pixels, and `from` is the sprite's first. Strides are in pixels.
  ;; u and v say where in the sprite a pixel lies, in 65,536ths of a texel. They are whole numbers, so a pixel gets the
  ;; same sample wherever the rectangle starts. Only pixels with 0 <= u < uEnd and 0 <= v < vEnd are touched.
  ;; `opacity` is out of 256.
  (func (export "stamp")
    (param $to i32) (param $toStride i32) (param $width i32) (param $height i32)
    (param $from i32) (param $fromStride i32) (param $opacity i32)
    (param $u f64) (param $v f64) (param $uByX f64) (param $vByX f64) (param $uByY f64) (param $vByY f64)
    (param $uEnd f64) (param $vEnd f64)
    (local $first f64) (local $end f64) (local $at i32) (local $count i32) (local $p i32) (local $q i32)
    (local $isLevel i32)
    ;; Pairs of u and v.
    (local $uv v128) (local $byX v128) (local $enter v128) (local $leave v128) (local $t v128) (local $w v128)
    (local.set $byX (f64x2.replace_lane 1 (f64x2.splat (local.get $uByX)) (local.get $vByX)))
    (local.set $isLevel
      (i32.and (f64.eq (local.get $vByX) (f64.const 0)) (f64.le (f64.abs (local.get $uByX)) (f64.const 131072))))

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

        (local.set $count (i32.trunc_sat_f64_s (f64.sub (local.get $end) (local.get $first))))
        (local.set $at (i32.add (local.get $to) (i32.shl (i32.trunc_sat_f64_s (local.get $first)) (i32.const 2))))
        (local.set $p (i32.trunc_sat_f64_s (f64.add (local.get $u) (f64.mul (local.get $first) (local.get $uByX)))))
        (local.set $q (i32.trunc_sat_f64_s (f64.add (local.get $v) (f64.mul (local.get $first) (local.get $vByX)))))
        ;; When texels fall right on pixels, filtering would change nothing.
        (if (i32.and
              (i32.eqz (i32.and (i32.or (local.get $p) (local.get $q)) (i32.const 0xffff)))
              (i32.and (f64.eq (local.get $uByX) (f64.const 65536)) (f64.eq (local.get $vByX) (f64.const 0))))
          (then (call $copyRow (local.get $at) (local.get $count) (local.get $opacity)
            (i32.add (local.get $from) (i32.shl
              (i32.add (i32.shr_u (local.get $p) (i32.const 16))
                (i32.mul (i32.shr_u (local.get $q) (i32.const 16)) (local.get $fromStride)))
              (i32.const 2)))))
          (else
            (if (i32.and (local.get $isLevel) (i32.ge_u (local.get $count) (i32.const 64)))
              (then (call $levelRow (local.get $at) (local.get $count) (local.get $opacity)
                (local.get $from) (local.get $fromStride) (local.get $p) (local.get $q)
                (i32.trunc_sat_f64_s (local.get $uByX))))
              (else (call $filterRow (local.get $at) (local.get $count) (local.get $opacity)
                (local.get $from) (i32.add (local.get $from) (i32.shl (local.get $fromStride) (i32.const 2)))
                (local.get $p) (local.get $q)
                (i32x4.splat (i32.trunc_sat_f64_s (local.get $uByX))) (i32x4.splat (i32.trunc_sat_f64_s (local.get $vByX)))
                (i32x4.splat (i32.or (i32.const 1) (i32.shl (local.get $fromStride) (i32.const 16))))))))))

      (local.set $u (f64.add (local.get $u) (local.get $uByY)))
      (local.set $v (f64.add (local.get $v) (local.get $vByY)))
      (local.set $to (i32.add (local.get $to) (i32.shl (local.get $toStride) (i32.const 2))))
      (br_if $rows (local.tee $height (i32.sub (local.get $height) (i32.const 1))))))

  ;; As $filterRow, for a sprite that is not turned, such as scenery. It goes 32 pixels at a time. Where the two rows of
  ;; texels under them are each of one colour, as in a flat shape or a sky's gradient, filtering gives all 32 one value.
  (func $levelRow
    (param $at i32) (param $left i32) (param $opacity i32) (param $from i32) (param $fromStride i32)
    (param $u i32) (param $v i32) (param $step i32)
    (local $row i32) (local $down i32) (local $last i32) (local $p i32) (local $end i32) (local $count i32)
    (local $above v128) (local $below v128) (local $t v128) (local $fy v128)
    (local.set $down (i32.shl (local.get $fromStride) (i32.const 2)))
    (local.set $row (i32.add (local.get $from) (i32.mul (i32.shr_u (local.get $v) (i32.const 16)) (local.get $down))))
    (local.set $fy (i16x8.splat (i32.and (i32.shr_u (local.get $v) (i32.const 8)) (i32.const 255))))
    (loop $chunks
      (local.set $count (select (local.get $left) (i32.const 32) (i32.lt_u (local.get $left) (i32.const 32))))
      (block $chunk
        (block $varied
          (br_if $varied (i32.lt_u (local.get $count) (i32.const 32)))
          (br_if $chunk (i32.eqz (v128.any_true (v128.andnot (global.get $alphas) (v128.and
            (v128.and (v128.and (v128.load (local.get $at)) (v128.load offset=16 (local.get $at)))
              (v128.and (v128.load offset=32 (local.get $at)) (v128.load offset=48 (local.get $at))))
            (v128.and (v128.and (v128.load offset=64 (local.get $at)) (v128.load offset=80 (local.get $at)))
              (v128.and (v128.load offset=96 (local.get $at)) (v128.load offset=112 (local.get $at)))))))))

          ;; The texels from $p to $end, which is one past the last that is landed on. A mirror runs backwards.
          (local.set $last (i32.add (local.get $u) (i32.mul (local.get $step) (i32.const 31))))
          (local.set $p (i32.add (local.get $row) (i32.shl (i32.shr_u
            (select (local.get $last) (local.get $u) (i32.lt_s (local.get $step) (i32.const 0))) (i32.const 16)) (i32.const 2))))
          (local.set $end (i32.add (i32.add (local.get $row) (i32.const 4)) (i32.shl (i32.shr_u
            (select (local.get $u) (local.get $last) (i32.lt_s (local.get $step) (i32.const 0))) (i32.const 16)) (i32.const 2))))
          (local.set $above (v128.load32_splat (local.get $p)))
          (local.set $below (v128.load32_splat (i32.add (local.get $p) (local.get $down))))
          (local.set $t (v128.const i32x4 0 0 0 0))
          (loop $texels
            (local.set $t (v128.or (local.get $t) (v128.or
              (v128.xor (local.get $above) (v128.load (local.get $p)))
              (v128.xor (local.get $below) (v128.load (i32.add (local.get $p) (local.get $down)))))))
            (br_if $texels (i32.le_u (local.tee $p (i32.add (local.get $p) (i32.const 16))) (local.get $end))))
          (br_if $varied (v128.any_true (local.get $t)))
          (br_if $chunk (i32.eqz (v128.any_true (v128.or (local.get $above) (local.get $below)))))

          (br_if $varied (i32.lt_u (local.get $opacity) (i32.const 256)))
          (br_if $varied (v128.any_true (v128.or
            (v128.or (v128.or (v128.load (local.get $at)) (v128.load offset=16 (local.get $at)))
              (v128.or (v128.load offset=32 (local.get $at)) (v128.load offset=48 (local.get $at))))
            (v128.or (v128.or (v128.load offset=64 (local.get $at)) (v128.load offset=80 (local.get $at)))
              (v128.or (v128.load offset=96 (local.get $at)) (v128.load offset=112 (local.get $at)))))))
          (local.set $t (i16x8.shr_u (i16x8.add (global.get $half) (i16x8.add
            (i16x8.mul (local.get $fy) (i16x8.extend_low_i8x16_u (local.get $below)))
            (i16x8.mul (i16x8.sub (i16x8.add (global.get $half) (global.get $half)) (local.get $fy))
              (i16x8.extend_low_i8x16_u (local.get $above))))) (i32.const 8)))
          (local.set $t (i8x16.narrow_i16x8_u (local.get $t) (local.get $t)))
          (v128.store (local.get $at) (local.get $t)) (v128.store offset=16 (local.get $at) (local.get $t))
          (v128.store offset=32 (local.get $at) (local.get $t)) (v128.store offset=48 (local.get $at) (local.get $t))
          (v128.store offset=64 (local.get $at) (local.get $t)) (v128.store offset=80 (local.get $at) (local.get $t))
          (v128.store offset=96 (local.get $at) (local.get $t)) (v128.store offset=112 (local.get $at) (local.get $t))
          (br $chunk))
        (call $filterRow (local.get $at) (local.get $count) (local.get $opacity)
          (local.get $from) (i32.add (local.get $from) (local.get $down)) (local.get $u) (local.get $v)
          (i32x4.splat (local.get $step)) (v128.const i32x4 0 0 0 0)
          (i32x4.splat (i32.or (i32.const 1) (i32.shl (local.get $fromStride) (i32.const 16))))))
      (local.set $u (i32.add (local.get $u) (i32.shl (local.get $step) (i32.const 5))))
      (local.set $at (i32.add (local.get $at) (i32.const 128)))
      (br_if $chunks (local.tee $left (i32.sub (local.get $left) (local.get $count))))))

  ;; Samples `left` pixels from the sprite whose first two rows start at `from` and `below`.
  (func $filterRow
    (param $at i32) (param $left i32) (param $opacity i32) (param $from i32) (param $below i32)
    (param $u i32) (param $v i32) (param $uStep v128) (param $vStep v128) (param $pitch v128)
    (local $count i32) (local $p i32) (local $q i32) (local $r i32) (local $s i32)
    ;; One lane for each of four pixels.
    (local $us v128) (local $vs v128) (local $wanted v128) (local $held v128)
    (local $a v128) (local $b v128) (local $c v128) (local $d v128) (local $t v128) (local $w v128)
    ;; Two 16-bit lanes for each pixel: red and blue, or green and alpha.
    (local $rb v128) (local $ga v128) (local $fx v128) (local $fy v128)
    (local $lowBytes v128) (local $half v128) (local $alphas v128) (local $lanes v128)
    (local.set $lowBytes (global.get $lowBytes))
    (local.set $half (global.get $half))
    (local.set $alphas (global.get $alphas))
    (local.set $lanes (global.get $lanes))
    (local.set $us (i32x4.add (i32x4.splat (local.get $u)) (i32x4.mul (local.get $lanes) (local.get $uStep))))
    (local.set $vs (i32x4.add (i32x4.splat (local.get $v)) (i32x4.mul (local.get $lanes) (local.get $vStep))))
    (loop $columns
      (block $group
        ;; Pixels that are opaque already hide the sprite. They come in long runs, so look sixteen ahead.
        (local.set $count (i32.const 4))
        (local.set $held (v128.load (local.get $at)))
        (if (i32.eqz (v128.any_true (v128.andnot (local.get $alphas) (local.get $held))))
          (then
            (loop $hidden
              (br_if $group (i32.ge_s (local.get $count) (local.get $left)))
              (local.set $p (i32.add (local.get $at) (i32.shl (local.get $count) (i32.const 2))))
              (br_if $group (v128.any_true (v128.andnot (local.get $alphas) (v128.and
                (v128.and (v128.load (local.get $p)) (v128.load offset=16 (local.get $p)))
                (v128.and (v128.load offset=32 (local.get $p)) (v128.load offset=48 (local.get $p)))))))
              (local.set $count (i32.add (local.get $count) (i32.const 16)))
              (br $hidden))))
        (local.set $wanted (i32x4.gt_s (i32x4.splat (local.get $left)) (local.get $lanes)))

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
        (local.set $a (i8x16.shuffle 0 1 2 3 8 9 10 11 16 17 18 19 24 25 26 27 (local.get $t) (local.get $w)))
        (local.set $b (i8x16.shuffle 4 5 6 7 12 13 14 15 20 21 22 23 28 29 30 31 (local.get $t) (local.get $w)))
        ;; Most of a cartoon is flat colour, or clear, which filtering would not change.
        (block $varied
          (br_if $varied (v128.any_true (v128.or (v128.xor (local.get $a) (local.get $b))
            (v128.or (v128.xor (local.get $t) (local.get $fx)) (v128.xor (local.get $w) (local.get $fy))))))
          (br_if $group (i32.eqz (v128.any_true (local.get $a))))
          (br_if $varied (v128.any_true (local.get $held)))
          (br_if $varied (i32.lt_u (local.get $opacity) (i32.const 256)))
          (v128.store (local.get $at) (v128.and (local.get $wanted) (local.get $a)))
          (br $group))
        (local.set $c (i8x16.shuffle 0 1 2 3 8 9 10 11 16 17 18 19 24 25 26 27 (local.get $fx) (local.get $fy)))
        (local.set $d (i8x16.shuffle 4 5 6 7 12 13 14 15 20 21 22 23 28 29 30 31 (local.get $fx) (local.get $fy)))

        ;; Bilinear filtering. The fractions of u and v, and the four weights, are out of 256, in both halves of a lane.
        (local.set $fx (i16x8.shr_u
          (i8x16.shuffle 0 1 0 1 4 5 4 5 8 9 8 9 12 13 12 13 (local.get $us) (local.get $us)) (i32.const 8)))
        (local.set $fy (i16x8.shr_u
          (i8x16.shuffle 0 1 0 1 4 5 4 5 8 9 8 9 12 13 12 13 (local.get $vs) (local.get $vs)) (i32.const 8)))
        (local.set $w (i16x8.shr_u
          (i16x8.add (local.get $half) (i16x8.mul (local.get $fx) (local.get $fy))) (i32.const 8)))
        (local.set $rb (i16x8.add (local.get $half)
          (i16x8.mul (local.get $w) (v128.and (local.get $d) (local.get $lowBytes)))))
        (local.set $ga (i16x8.add (local.get $half)
          (i16x8.mul (local.get $w) (i16x8.shr_u (local.get $d) (i32.const 8)))))
        (local.set $t (i16x8.sub (local.get $fx) (local.get $w)))
        (local.set $rb (i16x8.add (local.get $rb)
          (i16x8.mul (local.get $t) (v128.and (local.get $b) (local.get $lowBytes)))))
        (local.set $ga (i16x8.add (local.get $ga)
          (i16x8.mul (local.get $t) (i16x8.shr_u (local.get $b) (i32.const 8)))))
        (local.set $w (i16x8.sub (local.get $fy) (local.get $w)))
        (local.set $rb (i16x8.add (local.get $rb)
          (i16x8.mul (local.get $w) (v128.and (local.get $c) (local.get $lowBytes)))))
        (local.set $ga (i16x8.add (local.get $ga)
          (i16x8.mul (local.get $w) (i16x8.shr_u (local.get $c) (i32.const 8)))))
        (local.set $w (i16x8.sub (i16x8.add (local.get $half) (local.get $half))
          (i16x8.add (local.get $fy) (local.get $t))))
        (local.set $rb (i16x8.shr_u (i16x8.add (local.get $rb)
          (i16x8.mul (local.get $w) (v128.and (local.get $a) (local.get $lowBytes)))) (i32.const 8)))
        (local.set $ga (i16x8.shr_u (i16x8.add (local.get $ga)
          (i16x8.mul (local.get $w) (i16x8.shr_u (local.get $a) (i32.const 8)))) (i32.const 8)))

        ;; Under nothing, at full opacity, the sums below would change nothing.
        (block $blend
          (br_if $blend (v128.any_true (local.get $held)))
          (br_if $blend (i32.lt_u (local.get $opacity) (i32.const 256)))
          (v128.store (local.get $at)
            (v128.and (local.get $wanted) (v128.or (local.get $rb) (i16x8.shl (local.get $ga) (i32.const 8)))))
          (br $group))

        ;; What shows is the sprite times its opacity, times what the pixel still lets through, out of 255.
        (local.set $t (i16x8.shr_u
          (i8x16.shuffle 2 3 2 3 6 7 6 7 10 11 10 11 14 15 14 15 (local.tee $t (v128.not (local.get $held))) (local.get $t)) (i32.const 8)))
        (if (i32.lt_u (local.get $opacity) (i32.const 256))
          (then (local.set $t (i16x8.shr_u
            (i16x8.add (local.get $half) (i16x8.mul (local.get $t) (i16x8.splat (local.get $opacity)))) (i32.const 8)))))
        (local.set $rb (i16x8.add (local.get $half) (i16x8.mul (local.get $rb) (local.get $t))))
        (local.set $ga (i16x8.add (local.get $half) (i16x8.mul (local.get $ga) (local.get $t))))
        (local.set $rb (i16x8.shr_u (i16x8.add (local.get $rb) (i16x8.shr_u (local.get $rb) (i32.const 8))) (i32.const 8)))
        (local.set $ga (v128.andnot (i16x8.add (local.get $ga) (i16x8.shr_u (local.get $ga) (i32.const 8))) (local.get $lowBytes)))
        (v128.store (local.get $at) (i8x16.add_sat_u (local.get $held)
          (v128.and (local.get $wanted) (v128.or (local.get $rb) (local.get $ga))))))

      (local.set $t (i32x4.splat (local.get $count)))
      (local.set $us (i32x4.add (local.get $us) (i32x4.mul (local.get $t) (local.get $uStep))))
      (local.set $vs (i32x4.add (local.get $vs) (i32x4.mul (local.get $t) (local.get $vStep))))
      (local.set $at (i32.add (local.get $at) (i32.shl (local.get $count) (i32.const 2))))
      (br_if $columns (i32.gt_s (local.tee $left (i32.sub (local.get $left) (local.get $count))) (i32.const 0)))))

  ;; As $filterRow, for texels that lie one after another from `from`.
  (func $copyRow (param $at i32) (param $left i32) (param $opacity i32) (param $from i32)
    (local $count i32)
    (local $wanted v128) (local $held v128) (local $t v128) (local $rb v128) (local $ga v128)
    (local $lowBytes v128) (local $half v128) (local $alphas v128) (local $lanes v128)
    (local.set $lowBytes (global.get $lowBytes))
    (local.set $half (global.get $half))
    (local.set $alphas (global.get $alphas))
    (local.set $lanes (global.get $lanes))
    (loop $columns
      (block $group
        ;; Sixteen pixels at once, if all are hidden or clear, or lie under nothing.
        (block $mixed
          (br_if $mixed (i32.or (i32.lt_s (local.get $left) (i32.const 16)) (i32.and (local.get $left) (i32.const 12))))
          (local.set $count (i32.const 16))
          (local.set $held (v128.load (local.get $at)))
          (local.set $t (v128.load offset=16 (local.get $at)))
          (local.set $rb (v128.load offset=32 (local.get $at)))
          (local.set $ga (v128.load offset=48 (local.get $at)))
          (br_if $group (i32.eqz (v128.any_true (v128.andnot (local.get $alphas)
            (v128.and (v128.and (local.get $held) (local.get $t)) (v128.and (local.get $rb) (local.get $ga)))))))
          (local.set $held (v128.or (v128.or (local.get $held) (local.get $t)) (v128.or (local.get $rb) (local.get $ga))))
          (local.set $wanted (v128.load (local.get $from)))
          (local.set $t (v128.load offset=16 (local.get $from)))
          (local.set $rb (v128.load offset=32 (local.get $from)))
          (local.set $ga (v128.load offset=48 (local.get $from)))
          (br_if $group (i32.eqz (v128.any_true
            (v128.or (v128.or (local.get $wanted) (local.get $t)) (v128.or (local.get $rb) (local.get $ga))))))
          (br_if $mixed (i32.or (v128.any_true (local.get $held)) (i32.lt_u (local.get $opacity) (i32.const 256))))
          (v128.store (local.get $at) (local.get $wanted))
          (v128.store offset=16 (local.get $at) (local.get $t))
          (v128.store offset=32 (local.get $at) (local.get $rb))
          (v128.store offset=48 (local.get $at) (local.get $ga))
          (br $group))
        (local.set $count (i32.const 4))
        (local.set $held (v128.load (local.get $at)))
        (br_if $group (i32.eqz (v128.any_true (v128.andnot (local.get $alphas) (local.get $held)))))
        (local.set $t (v128.load (local.get $from)))
        (br_if $group (i32.eqz (v128.any_true (local.get $t))))
        ;; Under nothing, at full opacity, the sums below give the texels themselves.
        (block $blend
          (br_if $blend (v128.any_true (local.get $held)))
          (br_if $blend (i32.lt_s (local.get $left) (i32.const 4)))
          (br_if $blend (i32.lt_u (local.get $opacity) (i32.const 256)))
          (v128.store (local.get $at) (local.get $t))
          (br $group))
        (local.set $wanted (i32x4.gt_s (i32x4.splat (local.get $left)) (local.get $lanes)))
        (local.set $rb (v128.and (local.get $t) (local.get $lowBytes)))
        (local.set $ga (i16x8.shr_u (local.get $t) (i32.const 8)))
        (local.set $t (i16x8.shr_u
          (i8x16.shuffle 2 3 2 3 6 7 6 7 10 11 10 11 14 15 14 15 (local.tee $t (v128.not (local.get $held))) (local.get $t)) (i32.const 8)))
        (if (i32.lt_u (local.get $opacity) (i32.const 256))
          (then (local.set $t (i16x8.shr_u
            (i16x8.add (local.get $half) (i16x8.mul (local.get $t) (i16x8.splat (local.get $opacity)))) (i32.const 8)))))
        (local.set $rb (i16x8.add (local.get $half) (i16x8.mul (local.get $rb) (local.get $t))))
        (local.set $ga (i16x8.add (local.get $half) (i16x8.mul (local.get $ga) (local.get $t))))
        (local.set $rb (i16x8.shr_u (i16x8.add (local.get $rb) (i16x8.shr_u (local.get $rb) (i32.const 8))) (i32.const 8)))
        (local.set $ga (v128.andnot (i16x8.add (local.get $ga) (i16x8.shr_u (local.get $ga) (i32.const 8))) (local.get $lowBytes)))
        (v128.store (local.get $at) (i8x16.add_sat_u (local.get $held)
          (v128.and (local.get $wanted) (v128.or (local.get $rb) (local.get $ga))))))

      (local.set $from (i32.add (local.get $from) (i32.shl (local.get $count) (i32.const 2))))
      (local.set $at (i32.add (local.get $at) (i32.shl (local.get $count) (i32.const 2))))
      (br_if $columns (i32.gt_s (local.tee $left (i32.sub (local.get $left) (local.get $count))) (i32.const 0))))))
