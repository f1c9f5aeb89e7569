@import dev.parlor.core.rewards.Accessory
@import dev.parlor.core.rewards.Animal
@import dev.parlor.web.view.Face
@param Face face
!{Animal animal = face.animal().orElse(null);}@if(animal == null)@template.parts.initial("face", face.name())@else<span class="face animal is-${animal.kind().id()}"><img src="/assets/avatars/${animal.kind().id()}.svg" alt="">@for(Accessory worn : animal.outfit())<img class="worn-${worn.slot()} is-${worn.id()}" src="/assets/outfit/${worn.id()}.svg" alt="">@endfor</span>@endif
