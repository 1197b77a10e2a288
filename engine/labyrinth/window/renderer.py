"""Drawing canvases as sprite lists. The still one is kept, so a frame costs only what moves."""

from collections.abc import Callable
from itertools import count

from arcade import ArcadeContext, DefaultTextureAtlas, Sprite, SpriteList, Texture
from arcade.gl import Framebuffer
from arcade.hitbox import algo_bounding_box
from PIL.Image import Image
from pyglet import gl
from pyglet.math import Mat4

from labyrinth.canvas.canvas import Canvas

_names = count()


class _Atlas(DefaultTextureAtlas):
    _free_when_rebuilt = 1.0

    @property
    def _free(self) -> float:
        """The share of its height. It is filled in strips, and only a rebuild frees any."""
        return 1 - float(self._allocator.strips[-1].y2) / self.height

    @property
    def is_filling_up(self) -> bool:
        return self._free < self._free_when_rebuilt / 2

    def rebuild(self) -> None:
        super().rebuild()
        self._free_when_rebuilt = self._free

    def write_image(self, image: Image, x: int, y: int) -> None:
        """Arcade leaves the corners of a picture's border clear, so one pixel, stretched, fades."""
        if image.size != (1, 1):
            super().write_image(image, x, y)
            return
        side = 1 + 2 * self.border
        self.texture.write(image.tobytes() * side * side, 0, viewport=(x, y, side, side))


# A screen's pixels lie top row first and blue first. With the kept picture the same way, a
# software renderer copies its memory, and otherwise runs a shader over every pixel.


def _like_the_screen(context: ArcadeContext, size: tuple[int, int]) -> Framebuffer:
    texture = context.texture(size)
    texture.use(context.default_texture_unit)
    gl.glTexImage2D(
        gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None
    )
    return context.framebuffer(color_attachments=[texture])


def _copy_to_screen(context: ArcadeContext, kept: Framebuffer) -> None:
    width, height = kept.size
    kept.use(force=True)
    gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, 0)
    gl.glBlitFramebuffer(
        0, height, width, 0, 0, 0, width, height, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST
    )
    context.screen.use(force=True)
    # Arcade works these out from points, which misses a change of density, and rounds down.
    gl.glViewport(0, 0, width, height)
    gl.glScissor(0, 0, width, height)


class Renderer:
    def __init__(self, context: ArcadeContext) -> None:
        self._context = context
        self._atlas = atlas = _Atlas((1024, 1024), ctx=context)  # it grows as needed
        self._still: SpriteList[Sprite] = SpriteList(atlas=atlas)
        self._motion: SpriteList[Sprite] = SpriteList(atlas=atlas)
        self._kept: Framebuffer | None = None
        self._kept_canvas: Canvas | None = None
        # By the id of the picture, which the texture keeps alive. One that two still canvases
        # in a row have not used is dropped, and that frees its room in Arcade's atlas.
        self._textures: dict[int, Texture] = {}
        self._older: dict[int, Texture] = {}

    def draw(self, still: Canvas, paint_motion: Callable[[], Canvas]) -> None:
        context = self._context
        if self._kept is None or self._kept.size != still.pixels:
            self._kept = _like_the_screen(context, still.pixels)
        if still is not self._kept_canvas:
            self._kept_canvas, self._older, self._textures = still, self._textures, {}
            self._fill(self._still, still)
            with self._kept.activate():
                self._kept.clear(color=(0, 0, 0, 255))
                self._draw(self._still, still, upside_down=True)
        _copy_to_screen(context, self._kept)
        context.flush()  # the copy goes on while we work out what moves
        self._fill(self._motion, motion := paint_motion())
        self._draw(self._motion, motion)

    @property
    def is_untidy(self) -> bool:
        return self._atlas.is_filling_up

    def tidy(self) -> None:
        """For when nothing is to be drawn. Arcade would wait until it holds up a frame."""
        self._atlas.rebuild()

    def _fill(self, sprites: SpriteList[Sprite], canvas: Canvas) -> None:
        while len(sprites) > len(canvas.stamps):
            sprites.pop()
        for number, (image, x, y, width, height, opacity, angle) in enumerate(canvas.stamps):
            texture = self._texture(image)
            if number == len(sprites):
                sprites.append(Sprite(texture))
            sprite = sprites[number]
            sprite.texture = texture
            sprite.size = width, height
            sprite.position = x + width / 2, canvas.pixels[1] - y - height / 2
            sprite.angle = angle
            sprite.alpha = round(255 * opacity)

    def _draw(
        self, sprites: SpriteList[Sprite], canvas: Canvas, *, upside_down: bool = False
    ) -> None:
        context, (width, height) = self._context, canvas.pixels
        bottom, top = (height, 0) if upside_down else (0, height)
        context.projection_matrix = Mat4.orthogonal_projection(0, width, bottom, top, -1, 1)
        sprites.draw(
            # Unless one filter is NEAREST, Arcade samples half a pixel in, which blurs text.
            filter=(context.NEAREST, context.LINEAR),
            blend_function=(
                context.SRC_ALPHA,
                context.ONE_MINUS_SRC_ALPHA,
                context.ONE,
                context.ONE,
            ),
        )

    def _texture(self, image: Image) -> Texture:
        key = id(image)
        if key not in self._textures:
            # Named and boxed here, or Arcade would read every pixel to do each.
            self._textures[key] = self._older.get(key) or Texture(
                image, hash=str(next(_names)), hit_box_algorithm=algo_bounding_box
            )
        return self._textures[key]
