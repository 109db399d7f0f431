#version 440
// A part of the tray while the camera is close. The cloth is enlarged, but the rim stays as its frame, and
// the one fades into the other within the rim's shadow.

layout(location = 0) in vec2 qt_TexCoord0;
layout(location = 0) out vec4 fragColor;
layout(std140, binding = 0) uniform Cloth {
    mat4 qt_Matrix;
    float qt_Opacity;
    vec4 inView; // The part of the picture that fills the tray: its corner and its size, from 0 to 1.
    vec4 area;   // The part of the tray that is drawn here. In logical pixels, like the next three.
    vec2 extent;
    float kept;   // From the outer edge to where the cloth begins to be enlarged.
    float border; // And to where it is wholly so.
};
layout(binding = 1) uniform sampler2D picture;

void main()
{
    vec2 place = area.xy + qt_TexCoord0 * area.zw;
    vec2 within = smoothstep(kept, border, min(place, extent - place));
    vec2 share = place / extent;
    fragColor = mix(texture(picture, share), texture(picture, inView.xy + share * inView.zw), within.x * within.y)
              * qt_Opacity;
}
