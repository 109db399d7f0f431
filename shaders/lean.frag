// For many large dice in motion with no GPU: die.vert has lit each corner, and only the print is left to add.
void MAIN()
{
    if (max(abs(vOnTray.x), abs(vOnTray.y)) > vOnTray.z) {
        discard;
    }
    vec4 texel = textureLod(atlas, (vNumeral.zw + clamp(vNumeral.xy, -0.99, 0.99) * vec2(0.5, -0.5)) / atlasGrid, 1.0);
    float printed = mix(texel.r, texel.a, coloured) * vInk.a;
    FRAGCOLOR = vec4(mix(vTint.rgb, coloured * texel.g > 0.02 ? texel.rgb : vInk.rgb, printed), 1.0);
}
