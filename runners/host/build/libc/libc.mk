# The C library of each instruction set, in build/libc/ISA. AVR has avr-libc. For the others, the parts of newlib that
# need no operating system are compiled from Debian's source. They are compiled for size: such string functions touch
# no byte outside their arguments, so they pass the bounds check.
libc := runners/host/build/libc
newlib_archive := $(lastword $(wildcard /usr/src/newlib/newlib*.tar.*))
newlib := build/libc/newlib

LIBC_arm32 := arm-linux-gnueabi- -mcpu=arm1136j-s -marm -mfloat-abi=soft
LIBC_armv7m := arm-none-eabi- -mcpu=cortex-m4 -mthumb -mfpu=fpv4-sp-d16 -mfloat-abi=hard
LIBC_aarch64 := aarch64-linux-gnu- -mcpu=cortex-a53
LIBC_x86-64 := x86_64-linux-gnu- -march=core2 -fcf-protection=none -mstringop-strategy=unrolled_loop
LIBC_sparc64 := sparc64-linux-gnu- -mcpu=ultrasparc3 -mcmodel=medlow -mno-vis -mno-vis2
LIBC_powerpc := powerpc-linux-gnu- -mcpu=7450 -mno-altivec -mabi=altivec -msdata=none -mlong-double-64 -U_CALL_SYSV
LIBC_avr := avr- -mmcu=atmega128
LIBRARIES := $(patsubst %,build/libc/%/libcpb.a,arm32 armv7m aarch64 x86-64 sparc64 powerpc avr) build/libc/include/COPYING.NEWLIB

# Each version of newlib has only some of these.
newlib_parts := \
  $(addprefix libc/string/,bzero explicit_bzero memchr memcmp memcpy memmove memset stpcpy strcasecmp strcat strchr \
    strcmp strcpy strcspn strdup strdup_r strlen strncasecmp strncat strncmp strncpy strnlen strpbrk strrchr strspn \
    strstr strtok strtok_r timingsafe_bcmp bcmp bcopy memccpy memmem memrchr strcoll strerror strlcat strlcpy \
    strndup strndup_r strsep strxfrm u_strerr) \
  $(addprefix libc/stdio/,fflush findfp fprintf fputc fputs fvwrite fwalk fwrite makebuf printf putc putchar puts \
    setbuf setvbuf snprintf sprintf sscanf sccl stdio ungetc vprintf vsnprintf vsprintf wbuf wsetup \
    sprint_r ssprint_r ssputs_r) \
  $(addprefix libc/stdlib/,abs aligned_alloc atof atoi atol atoll calloc div dtoa labs llabs malign malloc mbrtowc mbtowc_r mlock mprec \
    gdtoa-gethex gdtoa-hexnan rand realloc strtod strtol strtoll strtoul strtoull wctomb_r) \
  $(addprefix libc/ctype/,ctype_ isalnum isalpha isblank iscntrl isdigit isgraph islower isprint ispunct \
    isspace isupper iswspace iswspace_l isxdigit tolower toupper) \
  libc/errno/errno libc/locale/locale libc/locale/localeconv libc/locale/lnumeric \
  libc/reent/impure libc/search/bsearch libc/search/qsort \
  $(addprefix libm/math/,e_exp e_fmod e_log e_pow e_rem_pio2 e_sqrt k_cos k_rem_pio2 k_sin s_ceil s_cos s_fabs s_floor \
    s_frexp s_ldexp s_sin w_exp w_fmod w_log w_pow w_sqrt) \
  $(addprefix libm/common/,s_copysign s_finite s_fpclassify s_log2 s_nan s_round s_scalbn sf_nan math_err)

libc_tool = $(firstword $(LIBC_$*))$1
libc_gcc = $(call libc_tool,gcc) $(wordlist 2,9,$(LIBC_$*)) -c -pipe -w -Os -std=gnu11 -fno-builtin -fno-pic \
  -fno-stack-protector -fno-asynchronous-unwind-tables -U_FORTIFY_SOURCE
newlib_gcc = $(libc_gcc) -nostdinc -iwithprefix include -iwithprefix include-fixed -idirafter ../include \
  -I../newlib/libm/common -idirafter ../newlib/libc/stdio -D_LIBC -D_COMPILING_NEWLIB -DPREFER_SIZE_OVER_SPEED \
  -D__OBSOLETE_MATH=1 -D_IEEE_LIBM
libc_own = $(addprefix ../../../$(libc)/,output.c heap.c first.S)
libc_pack = mv first.o first && $(call libc_tool,ar) rcsD libcpb.a *.o && rm *.o

build/libc/include/newlib.h: $(newlib_archive) $(libc)/newlib.h $(libc)/libc.mk
	$(call step,The sources of the C library)
	@rm -rf $(newlib) $(@D) && mkdir -p $(newlib)
	tar -xf $(newlib_archive) -C $(newlib) --strip-components=2 --wildcards --no-same-owner \
	  $(patsubst %,'*/newlib/%',libc/include $(sort $(patsubst %/,%,$(dir $(newlib_parts)))))
	mv $(newlib)/libc/include $(@D)
	cp $(libc)/newlib.h $@

# Newlib's licences ask that their notices go wherever its binaries do. The headers always go with those.
build/libc/include/COPYING.NEWLIB: build/libc/include/newlib.h
	tar -xOf $(newlib_archive) --wildcards --no-wildcards-match-slash '*/COPYING.NEWLIB' >$@

build/libc/avr/libcpb.a: build/libc/%/libcpb.a: $(wildcard $(libc)/*)
	$(call step,The C library for $*)
	@rm -rf $(@D) && mkdir -p $(@D)
	cd $(@D) && $(libc_gcc) $(libc_own) && $(libc_pack)

# Some sources give several objects, as their defines choose.
build/libc/%/libcpb.a: build/libc/include/newlib.h $(wildcard $(libc)/*)
	$(call step,The C library for $*)
	@rm -rf $(@D) && mkdir -p $(@D)
	cd $(@D) && $(newlib_gcc) $(libc_own) $(addprefix ../../../,$(wildcard $(newlib_parts:%=$(newlib)/%.c)))
	cd $(@D) && $(newlib_gcc) ../newlib/libc/stdio/vfprintf.c
	cd $(@D) && $(newlib_gcc) ../newlib/libc/stdio/vfprintf.c -DSTRING_ONLY -o svfprintf.o
	cd $(@D) && $(newlib_gcc) ../newlib/libc/stdio/vfprintf.c -DINTEGER_ONLY -o vfiprintf.o
	cd $(@D) && $(newlib_gcc) ../newlib/libc/stdio/vfprintf.c -DINTEGER_ONLY -DSTRING_ONLY -o svfiprintf.o
	cd $(@D) && $(newlib_gcc) ../newlib/libc/stdio/vfscanf.c -DINTEGER_ONLY -DSTRING_ONLY -o svfiscanf.o
	cd $(@D) && $(newlib_gcc) ../newlib/libc/stdio/vfscanf.c -DSTRING_ONLY -o svfscanf.o
	cd $(@D) && $(newlib_gcc) ../../../$(firstword $(wildcard $(newlib)/libc/stdlib/_mallocr.c) $(newlib)/libc/stdlib/mallocr.c) \
	  -DINTERNAL_NEWLIB '-DMALLOC_ALIGNMENT=(2*__SIZEOF_POINTER__)' -DSMALL_MEMORY $(addprefix -DDEFINE_,MALLOC FREE REALLOC CALLOC MEMALIGN)
	cd $(@D) && $(libc_pack)
