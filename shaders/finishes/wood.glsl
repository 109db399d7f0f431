// A split stick, which lies along z. Its flat side, at the lowest y, is pale, and its round side keeps the bark.
Finish finishAt(vec3 place, vec3 grain, vec3 tint, float edge)
{
    vec2 bent = place.xz + grain.xz;
    float rings = sin(26.0 * bent.x + 1.6 * sin(1.3 * bent.y) + 0.7 * sin(3.1 * bent.y + 9.0 * bent.x));
    float bark = smoothstep(-0.29, -0.22, place.y);
    vec3 heart = vec3(0.8, 0.58, 0.31) * (0.93 + 0.07 * rings);
    vec3 ink = mix(vec3(0.12, 0.012, 0.006), vec3(0.95, 0.78, 0.48), bark);
    return Finish(mix(heart, tint * (0.82 + 0.16 * rings), bark), vec3(0.0), vec3(0.014 + 0.008 * bark), ink, 0.5, 0.0);
}
