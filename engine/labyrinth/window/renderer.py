"""Drawing canvases with OpenGL. The still one is kept, so a frame costs only what moves."""

import weakref
from array import array

from arcade import ArcadeContext
from arcade.gl import BufferDescription, Framebuffer, Texture2D
from PIL.Image import Image

from labyrinth.window.ui.canvas import Canvas

_VERTEX = """
#version 330
uniform vec4 box;
in vec2 corner;
out vec2 uv;
void main() {
    uv = corner;
    gl_Position = vec4(box.xy + corner * box.zw, 0.0, 1.0);
}
"""
_FRAGMENT = """
#version 330
uniform sampler2D image;
uniform float opacity;
in vec2 uv;
out vec4 color;
void main() {
    color = texture(image, uv) * vec4(1.0, 1.0, 1.0, opacity);
}
"""


class Renderer:
    def __init__(self, context: ArcadeContext) -> None:
        self._context = context
        self._program = context.program(vertex_shader=_VERTEX, fragment_shader=_FRAGMENT)
        corners = context.buffer(data=array("f", [0, 0, 1, 0, 0, 1, 1, 1]))
        self._quad = context.geometry(
            [BufferDescription(corners, "2f", ["corner"])], mode=context.TRIANGLE_STRIP
        )
        self._textures: dict[int, Texture2D] = {}
        self._kept: Framebuffer | None = None
        self._kept_canvas: Canvas | None = None

    def draw(self, still: Canvas, motion: Canvas) -> None:
        context = self._context
        context.enable(context.BLEND)
        context.blend_func = (
            context.SRC_ALPHA,
            context.ONE_MINUS_SRC_ALPHA,
            context.ONE,
            context.ONE,
        )
        if self._kept is None or self._kept.size != still.pixels:
            self._kept = context.framebuffer(color_attachments=[context.texture(still.pixels)])
        if still is not self._kept_canvas:
            self._kept_canvas = still
            with self._kept.activate():
                self._kept.clear(color=(0, 0, 0, 255))
                self._stamp(still)
        context.copy_framebuffer(self._kept, context.screen, depth=False)
        context.screen.use(force=True)
        self._stamp(motion)

    def _stamp(self, canvas: Canvas) -> None:
        across, down = 2 / canvas.pixels[0], 2 / canvas.pixels[1]
        program, last_opacity = self._program, None
        for image, x, y, width, height, opacity in canvas.stamps:
            self._texture(image).use(0)
            program["box"] = (x * across - 1, 1 - y * down, width * across, -height * down)
            if opacity != last_opacity:
                program["opacity"] = last_opacity = opacity
            self._quad.render(program)

    def _texture(self, image: Image) -> Texture2D:
        """A texture lives as long as its picture does."""
        if id(image) not in self._textures:
            edge = self._context.CLAMP_TO_EDGE
            self._textures[id(image)] = self._context.texture(
                image.size, data=image.tobytes(), wrap_x=edge, wrap_y=edge
            )
            weakref.finalize(image, self._textures.pop, id(image), None).atexit = False
        return self._textures[id(image)]
