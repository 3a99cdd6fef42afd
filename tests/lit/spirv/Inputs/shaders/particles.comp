#version 450
layout(local_size_x = 16) in;
struct Particle { vec3 place; int bounces; vec3 speed; float mass; };
layout(binding = 0) buffer Particles { Particle particles[]; };
layout(binding = 1) uniform World { vec3 gravity; float time; };

Particle advance(Particle p) {
  p.speed += gravity * time;
  p.place += p.speed;
  if (p.place.y < 0.0) {
    p.speed.y = abs(p.speed.y);
    p.bounces++;
  }
  return p;
}

void main() {
  particles[gl_WorkGroupID.x] = advance(particles[gl_WorkGroupID.x]);
}
